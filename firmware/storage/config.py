"""Reads config.json. Whatever is wrong in it is named and left out, and the rest is used."""

from firmware.boards import catalog, chips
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


def load(adjust: "Callable[[Config], Config]") -> "tuple[Config, list[str]]":
    """The complete settings, and a sentence for each problem. `adjust` is the host's say."""
    try:
        with open(FILE, "rb") as file:
            given, problems = parse(file.read(SIZE_LIMIT + 1))
    except OSError:
        given, problems = {}, []
    config, wiring_problems = complete(adjust(given))
    problems = wiring_problems + problems
    if len(problems) > _MOST_PROBLEMS:  # Each costs the player a press.
        problems[_MOST_PROBLEMS - 1 :] = [f"{len(problems) - _MOST_PROBLEMS + 1} more problems"]
    return config, [f"{FILE}: {problem}." for problem in problems]


def read_object(raw: bytes) -> "Config":
    """The file's JSON object as it stands. Raises ValueError, with the reason, if there is none."""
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
        for group in ("pins", "panel", "buttons"):
            board[group].update(given.get(group, {}))
        problem = chips.wiring_problem(board["chip"], board["pins"], board["panel"])
        if problem:
            board = catalog.profile(config["board"])
    config.update(board)
    return config, [problem + ", so the board's own wiring is used"] if problem else []
