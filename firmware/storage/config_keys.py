"""Every key of config.json, and the values that it takes."""

from firmware.boards import catalog
from firmware.storage.text_file import join_surrogates

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, TypeAlias

    # Returns the value in its standard form, or raises ValueError with what it should have been.
    Check: TypeAlias = Callable[[Any], Any]

_DIGITS = "0123456789"
_NAME_CHARACTERS = "abcdefghijklmnopqrstuvwxyz_-." + _DIGITS
_WORDS_FOR_A_PASSWORD = "password", "pasword", "passwd", "pass", "pwd", "psk", "secret"
_LONGEST_QUOTE = 24
_SHORTEST_PASSWORD = 8  # Of any WPA network.


def check(content: "dict[str, Any]") -> "tuple[dict[str, Any], list[str]]":
    problems: list[str] = []
    return _check_group(content, KEYS, "", problems), problems


def _check_group(
    content: "dict[str, Any]", keys: "dict[str, Any]", prefix: str, problems: "list[str]"
) -> "dict[str, Any]":
    valid: dict[str, Any] = {}
    for written in sorted(content):
        key, value = written.strip().lower(), content[written]
        try:
            if key not in keys:
                problems.append(f'unknown key "{prefix}{name_in(written)}"')
            elif key == "wifi":
                valid[key] = _check_networks(value, problems)
            elif not isinstance(keys[key], dict):
                valid[key] = keys[key](value)
            elif isinstance(value, dict):
                valid[key] = _check_group(value, keys[key], key + ".", problems)
            else:
                raise ValueError("must be an object in braces")
        except ValueError as error:
            problems.append(f"{prefix}{key} {error}")
    return valid


def name_in(written: str) -> str:
    """As much of a mistyped name as is safe to print, since it may have run into a password.

    It ends at the first mark or space, or after a word for a password, and then has three dots.
    """
    text = written.strip()
    start = text[:_LONGEST_QUOTE].lower()
    end = len(start) - len(start.lstrip(_NAME_CHARACTERS))
    for word in _WORDS_FOR_A_PASSWORD:
        if word in start:
            end = min(end, start.index(word) + len(word))
            break
    return text if end == len(text) else text[:end] + "..."


def _unknown_key_of_network(written: str) -> str:
    """Here a key may even be the password itself, so it is named only if it could not be."""
    name = name_in(written)
    word = name.rstrip(".").lower()
    if word in _WORDS_FOR_A_PASSWORD or (word.isalpha() and len(word) < _SHORTEST_PASSWORD):
        return f'unknown key "wifi.{name}"'
    return "wifi has an unknown key"


def _word(value: object) -> str:
    """Anything in brackets gives "", which no key takes, so a password in it is never quoted."""
    return "" if isinstance(value, (dict, list)) else _plain(str(value).strip().lower())


def _plain(word: str) -> str:
    """32.0 or 4e7 as plain digits. Never through a float: a board's keeps only seven digits."""
    number, mark, power = word.partition("e")
    whole, _, fraction = number.partition(".")
    digits = whole + fraction
    if (
        len(word) > 40
        or not _only(digits[int(whole[:1] == "-") :], _DIGITS)
        or (mark and not (len(power) < 4 and _only(power[int(power[:1] in "+-") :], _DIGITS)))
    ):
        return word
    shift = int(power or "0") - len(fraction)
    value, rest = divmod(int(digits) * 10 ** max(shift, 0), 10 ** max(-shift, 0))
    return word if rest else str(value)


def _flag(value: object) -> bool:
    if _word(value) in ("true", "yes", "on", "1"):
        return True
    if _word(value) in ("false", "no", "off", "0"):
        return False
    raise ValueError("must be true or false")


def _flag_or_auto(value: object) -> "bool | str":
    return "auto" if _word(value) == "auto" else _flag(value)


def _one_of(*choices: object) -> "Check":
    def choose(value: object) -> object:
        for choice in choices:
            if _word(value) == str(choice):
                return choice
        raise ValueError("must be one of " + ", ".join(map(str, choices)))

    return choose


def _between(lowest: int, highest: int) -> "Check":
    def number(value: object) -> int:
        digits = _word(value)
        if not _only(digits, _DIGITS) or not lowest <= int(digits) <= highest:
            raise ValueError(f"must be a whole number from {lowest} to {highest}")
        return int(digits)

    return number


def _only(text: str, allowed: str) -> bool:
    return bool(text) and all(character in allowed for character in text)


def _pin(value: object) -> "int | None":
    if _word(value) in ("none", "null", "-1"):  # Arduino libraries write -1 for no pin.
        return None
    pin: int = _between(0, 99)(_word(value).replace("gpio", ""))
    return pin


def _board(value: object) -> str:
    name = _word(value).replace("_", "-").replace(" ", "-")
    if name not in catalog.NAMES:
        raise ValueError(f'"{name_in(_word(value))}" is unknown')
    return name


def _api(value: object) -> str:
    scheme, _, rest = str(value).strip().partition("://")
    address, _, path = rest.partition("/")
    host, colon, port = address.lower().partition(":")
    plain = "abcdefghijklmnopqrstuvwxyz0123456789-._"
    path = ("/" + path).rstrip("/")
    if path.endswith("/api/deck"):  # As the service's own page writes it.
        path = path[: -len("/api/deck")]
    if (
        scheme.lower() not in ("http", "https")
        or not _only(host, plain)
        or (colon and not (_only(port, _DIGITS) and 0 < int(port) < 65536))
        or not _only("/" + path.lower(), plain + "/~%")
    ):
        raise ValueError("must be a URL such as https://deckofcardsapi.com")
    return f"{scheme.lower()}://{address.lower()}{path}"


def _check_networks(value: object, problems: "list[str]") -> "list[tuple[str, str]]":
    """Each network is judged alone, so that a bad one does not cost the others."""
    if value in (None, {}):
        return []
    entries = value if isinstance(value, list) else [value]
    networks = []
    for number, entry in enumerate(entries, 1):
        name = f"wifi.{number}" if len(entries) > 1 else "wifi"
        for key in sorted(entry) if isinstance(entry, dict) else ():
            if key.strip().lower() not in ("ssid", "password"):
                problems.append(_unknown_key_of_network(key))
        try:
            networks.append(network(entry))
        except ValueError as error:
            problems.append(f"{name} {error}")
    return networks


def network(entry: object) -> "tuple[str, str]":
    if not isinstance(entry, dict):
        raise ValueError("needs an ssid and a password, in braces")
    fields = {key.strip().lower(): entry[key] for key in entry}
    ssid = _wifi_text(fields.get("ssid"), "ssid", 32)
    if not ssid:
        raise ValueError("needs an ssid")
    return ssid, _wifi_text(fields.get("password"), "password", 64)


def _wifi_text(value: object, name: str, most_bytes: int) -> str:
    """Never quotes the value: it may be a password."""
    if value is not None and type(value) not in (str, int):
        raise ValueError(name + " must be text in quotes")
    text = "" if value is None else join_surrogates(str(value))
    if any(0xD800 <= ord(character) < 0xE000 for character in text):
        raise ValueError(name + " has half of a character")
    if len(text.encode()) > most_bytes:
        raise ValueError(f"{name} is longer than {most_bytes} bytes")
    return text


_LEVEL = _one_of("low", "high")
KEYS: "dict[str, Any]" = {
    "board": _board,
    "wifi": network,
    "tx_power": _between(2, 20),
    "api": _api,
    "verify": _flag,
    "log": _flag,
    "pins": dict.fromkeys(catalog.PIN_NAMES, _pin),
    "buttons": {"top": _LEVEL, "center": _LEVEL, "bottom": _LEVEL, "bottom_holds": _flag},
    "touch": {
        "swap": _flag,
        "flip_x": _flag,
        "flip_y": _flag,
        "x_min": _between(0, 2000),
        "x_max": _between(2100, 4095),
        "y_min": _between(0, 2000),
        "y_max": _between(2100, 4095),
    },
    "panel": {
        "driver": _one_of("st7735", "st7789", "ili9341", "ili9342"),
        "width": _between(160, 320),
        "height": _between(128, 240),
        "rotation": _one_of(0, 90, 180, 270),
        "mirror": _flag,
        "bgr": _flag,
        "invert": _flag_or_auto,
        "column_offset": _between(0, 160),
        "row_offset": _between(0, 192),
        "spi": _one_of(1, 2),
        "spi_mode": _one_of(0, 1, 2, 3),
        "baudrate": _between(1_000_000, 80_000_000),
        "backlight_hz": _between(100, 100_000),
        "labels": _one_of("left", "right", "bottom"),
    },
}
