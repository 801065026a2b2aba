"""Reads config.json. Whatever is wrong in it is named and left out, and the rest is used."""

from firmware.boards import catalog, chips, identity
from firmware.storage import config_keys, json_text, text_file

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, TypeAlias

    Config: TypeAlias = dict[str, Any]

FILE = "config.json"
SIZE_LIMIT = 4096
DEFAULT_API = "https://deckofcardsapi.com"

_MOST_PROBLEMS = 5
_NAME_WITHIN = 32  # How many characters after the word "board" its name is looked for in.


def load(adjust: "Callable[[Config], Config]") -> "tuple[Config, list[str]]":
    """The complete settings, and a sentence for each problem. `adjust` is the host's say."""
    flashed = identity.flashed_as()
    try:
        with open(FILE, "rb") as file:
            given, problems = parse(file.read(SIZE_LIMIT + 1), flashed)
    except OSError:
        given, problems = {}, []
    given = adjust(given)
    given["board"], doubt = identity.choose(given.get("board", ""), flashed, identity.chip())
    config, wiring_problems = complete(given)
    problems = wiring_problems + problems
    if doubt:
        problems.append(doubt)
    if len(problems) > _MOST_PROBLEMS:  # Each costs the player a press.
        problems[_MOST_PROBLEMS - 1 :] = [f"{len(problems) - _MOST_PROBLEMS + 1} more problems"]
    return config, [f"{FILE}: {problem}." for problem in problems]


def read_object(raw: bytes) -> "Config":
    """The file's JSON object as it stands. Raises ValueError, with the reason, if there is none."""
    if len(raw) > SIZE_LIMIT:
        raise ValueError(f"larger than {SIZE_LIMIT} bytes")
    try:
        text = text_file.as_utf8(raw).decode()
    except ValueError:
        raise ValueError("not UTF-8 or UTF-16 text")
    content = json_text.parse(text) if text.strip() else {}
    if not isinstance(content, dict):
        raise ValueError("not a JSON object in braces")
    return content


def parse(raw: bytes, flashed: str = "") -> "tuple[Config, list[str]]":
    """The file's valid settings in their standard form, and what is wrong with the others.

    A file that cannot be read gives only its wiring. The board that was `flashed`, if that is
    known, is then trusted over any that the file seems to name.
    """
    try:
        return config_keys.check(read_object(raw))
    except ValueError as error:
        wiring, _ = config_keys.check(_wiring_in(raw))
        if flashed:
            wiring["board"] = flashed
        return wiring, [str(error)]


def complete(given: "Config") -> "tuple[Config, list[str]]":
    """Add the defaults and the board's profile to what `parse` returned."""
    config: Config = {
        "board": catalog.DEFAULT,
        "wifi": [],
        "tx_power": None,
        "api": DEFAULT_API,
        "log": False,
        "verify": True,
        "roots": "roots.pem",
    }
    config.update(given)
    board = catalog.profile(config["board"])
    problem = ""
    if any(group in given for group in catalog.GROUPS):
        for group in catalog.GROUPS:
            board[group].update(given.get(group, {}))
        problem = chips.wiring_problem(board["chip"], board["pins"], board["panel"])
        if problem:
            board = catalog.profile(config["board"])
    config.update(board)
    return config, [problem + ", so the board's own wiring is used"] if problem else []


def _wiring_in(raw: bytes) -> "Config":
    """What can be picked out of a broken file, so that the screen lights and can say what is wrong.

    That is the board's name, and each group of wiring that is itself valid JSON. The file may not
    be text at all, so only its ASCII is looked at.
    """
    text = bytes(byte for byte in raw if 0 < byte < 128).decode().lower()
    found: Config = {}
    after_key = text.partition("board")[2][:_NAME_WITHIN].replace("_", "-")
    for name in catalog.NAMES:
        if name in after_key:
            found["board"] = name
    for group in catalog.GROUPS:
        value = text.partition(f'"{group}"')[2].partition(":")[2]
        try:
            found[group] = json_text.parse(value[: value.find("}") + 1])
        except ValueError:
            pass
    return found
