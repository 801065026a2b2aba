"""Reads config.json. Whatever is wrong in it is named and left out, and the rest is used."""

from firmware.boards import catalog

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, TypeAlias

    Config: TypeAlias = dict[str, Any]

FILE = "config.json"
SIZE_LIMIT = 4096
DEFAULT_API = "https://deckofcardsapi.com"

_MOST_PROBLEMS = 5


def load() -> "tuple[Config, list[str]]":
    """The complete settings, and a sentence for each problem."""
    try:
        with open(FILE, "rb") as file:
            given, problems = parse(file.read(SIZE_LIMIT + 1))
    except OSError:
        given, problems = {}, []
    try:
        import punto_host  # type: ignore[import-not-found]
    except ImportError:
        pass
    else:  # Whatever hosts the firmware may have the last word, without rewriting the file.
        host = punto_host.config()
        given.update({key: given.get(key) or value for key, value in host["defaults"].items()})
        given.update(host["overrides"])
    config, wiring_problems = complete(given)
    problems = wiring_problems + problems
    if len(problems) > _MOST_PROBLEMS:  # Each costs the player a press.
        problems[_MOST_PROBLEMS - 1 :] = [f"{len(problems) - _MOST_PROBLEMS + 1} more problems"]
    return config, [f"{FILE}: {problem}." for problem in problems]


def read_object(raw: bytes) -> "Config":
    """The file's JSON object as it stands. Raises ValueError, with the reason, if there is none."""
    from firmware.storage import json_text, text_file

    if len(raw) > SIZE_LIMIT:
        raise ValueError(f"larger than {SIZE_LIMIT} bytes")
    try:
        text = text_file.decode(raw)
    except ValueError:
        raise ValueError("not UTF-8 or UTF-16 text")
    content = json_text.parse(text) if text.strip() else {}
    if not isinstance(content, dict):
        raise ValueError("not a JSON object in braces")
    return content


def parse(raw: bytes) -> "tuple[Config, list[str]]":
    """The file's valid settings in their standard form, and what is wrong with the others."""
    from firmware.storage import config_keys

    try:
        return config_keys.check(read_object(raw))
    except ValueError as error:
        return {}, [str(error)]


def complete(given: "Config") -> "tuple[Config, list[str]]":
    """Add the defaults and the board's profile to what `parse` returned."""
    config: Config = {
        "board": catalog.DEFAULT,
        "wifi": [],
        "api": DEFAULT_API,
        "log": False,
        "verify": True,
        "roots": "roots.pem",
    }
    config.update(given)
    board = catalog.profile(config["board"])
    problem = ""
    if "pins" in given or "panel" in given or "buttons" in given:
        from firmware.boards import chips

        for group in ("pins", "panel", "buttons"):
            board[group].update(given.get(group, {}))
        problem = chips.wiring_problem(board["chip"], board["pins"], board["panel"])
        if problem:
            board = catalog.profile(config["board"])
    config.update(board)
    return config, [problem + ", so the board's own wiring is used"] if problem else []
