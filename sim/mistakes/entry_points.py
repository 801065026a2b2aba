"""Checks what the shell asks of an outside game: `play`, the menu and its pages."""

import linecache
import sys
from collections.abc import Callable, Mapping
from functools import wraps
from importlib.machinery import PathFinder
from types import FunctionType, ModuleType
from typing import Any

from sim.mistakes.values import Kind, MistakeError, Place

_STAR_ARGUMENTS_FLAG = 0x04
_ENTRY = Kind(
    "(label, value, note, action)",
    lambda value: isinstance(value, tuple | list) and len(value) >= 4,
)
_OUTCOME = Kind(
    "True to close the menu, or else False or None",
    lambda value: value is None or isinstance(value, bool | str) or _is_awaitable(value),
)

_pages: set[str] = set()  # The modules that the menu's entries have named.


def place_in_game(scope: Mapping[str, Any], line: int) -> Place | None:
    """That line of the module with these globals, unless the module is not an outside game's."""
    names = scope.get("__name__", "").split(".")
    if names[0] != "games":
        return None
    inside = [*names[2:], "__init__"] if "__path__" in scope else names[2:]
    return Place("/".join(inside) + ".py", line)


def takes_any_number(function: FunctionType) -> bool:
    """Whether it has *arguments. `inspect` knows too, but importing it would slow every boot."""
    return bool(function.__code__.co_flags & _STAR_ARGUMENTS_FLAG)


def guard(module: ModuleType) -> None:
    """For each module of the game, once it has loaded."""
    name = module.__name__.partition(".")[2].partition(".")[2]
    if name == "game":
        _guard_coroutine(module, "play")
    elif name == "menu":
        entries, place = _entry_point(module, "entries", "def")
        vars(module)["entries"] = with_entries_checked(entries, place, is_main_menu=True)
    elif name in _pages:
        _guard_coroutine(module, "show")


def with_entries_checked(
    entries: Callable[..., Any], place: Place, is_main_menu: bool = False
) -> Callable[..., Any]:
    """The shell adds its own entries to the main menu's list, and opens the pages that it names."""
    kinds = (list,) if is_main_menu else (list, tuple)
    listing = Kind("a list, from a function that is not async", lambda it: isinstance(it, kinds))

    def checked(*arguments: object) -> list[Any]:
        listed = entries(*arguments)
        listing.check(listed, "what `entries` returned", place)
        return [
            _checked_entry(entry, _place_of(entry, entries) or place, is_main_menu)
            for entry in listed
        ]

    return checked


def _checked_entry(entry: Any, place: Place, is_main_menu: bool) -> tuple[Any, ...]:
    _ENTRY.check(entry, "a menu's entry", place)
    label, value, note, action = entry[:4]
    subject = f"the action of {label!r}"
    if isinstance(action, str) and (not is_main_menu or not action or _is_module(action)):
        _pages.add(action)
        return label, value, note, action
    expected = "a function, or the name of a module in the game's folder"
    Kind(expected, callable).check(action, subject, place)

    def checked_action() -> object:
        try:
            outcome = action()
        except TypeError as error:
            if error.__traceback__ and error.__traceback__.tb_next:  # It came from inside.
                raise
            raise MistakeError(place, f"{subject} must take no arguments") from None
        _OUTCOME.check(outcome, f"what {subject} returned", place)
        return outcome

    return label, value, note, checked_action


def _place_of(entry: Any, entries: Callable[..., Any]) -> Place | None:
    """The line on which an entry's label is written, if that is in or after `entries`."""
    if not (isinstance(entries, FunctionType) and isinstance(entry, tuple | list) and entry):
        return None
    code = entries.__code__
    quoted = f'"{entry[0]}"', f"'{entry[0]}'"
    for number, line in enumerate(linecache.getlines(code.co_filename), 1):
        if number >= code.co_firstlineno and any(label in line for label in quoted):
            return place_in_game(entries.__globals__, number)
    return None


def _entry_point(module: ModuleType, name: str, keywords: str) -> tuple[Any, Place]:
    function = vars(module).get(name)
    place = place_in_game(vars(module), 1)
    assert place
    takes_context = callable(function)
    if isinstance(function, FunctionType):
        code = function.__code__
        place = place_in_game(function.__globals__, code.co_firstlineno) or place
        required = code.co_argcount - len(function.__defaults__ or ())
        takes_context = required <= 1 and (code.co_argcount > 0 or takes_any_number(function))
    if not takes_context:
        raise MistakeError(place, f"it must define `{keywords} {name}(context)`")
    return function, place


def _guard_coroutine(module: ModuleType, name: str) -> None:
    function, place = _entry_point(module, name, "async def")

    @wraps(function)
    def checked(context: object) -> object:
        result = function(context)
        if not _is_awaitable(result):
            raise MistakeError(place, f"`{name}` must be async: write `async def {name}(context)`")
        return result

    vars(module)[name] = checked


def _is_module(name: object) -> bool:
    """Whether the game that is loaded has a module of this name in its folder."""
    packages = [key for key in sys.modules if key.startswith("games.") and key.count(".") == 1]
    folders = [folder for package in packages for folder in sys.modules[package].__path__]
    return isinstance(name, str) and bool(PathFinder.find_spec(name.partition(".")[0], folders))


def _is_awaitable(value: object) -> bool:
    return hasattr(value, "__await__")
