"""Checks what an outside game passes to the contract, by wrapping its modules as they load.

A wrong value often does no harm until the shell draws or saves it, by when the line that made it is
no longer in the traceback. Calls that the firmware makes to itself are not checked.
"""

import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import wraps
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from types import FunctionType, ModuleType
from typing import Any

from sim.mistakes import entry_points, values
from sim.mistakes.entry_points import place_in_game
from sim.mistakes.values import KINDS, MistakeError, Place

_TOOLKIT = "atlas cards celebration chips marks menus motion pages pieces screen squeeze"
GUARDED_MODULES = (
    "firmware.cards.card",
    "firmware.cards.shoe",
    "firmware.money",
    "firmware.shell.context",
    "firmware.ui.theme",
    *(f"firmware.ui.{name}" for name in _TOOLKIT.split()),
)
_WITH_ATTRIBUTES = ("Context", "Screen", "Shoe")

# Where a name does not have its usual kind. These texts have always been left out if None.
_EXCEPTIONS = {
    ("rgb", "colour"): values.RGB,
    ("Screen.text", "text"): values.TEXT.or_none(),
    ("Screen.paragraph", "text"): values.TEXT.or_none(),
    ("Screen", "title"): values.TEXT.or_none(),
    ("Screen", "credits"): values.MONEY.or_none(),
    ("Context", "bankroll"): values.MONEY,
}
_PAINT_ARGUMENTS = 5  # The canvas, x, y, width and height.


def install() -> None:
    sys.meta_path.insert(0, _Finder())


class _Finder:
    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if name not in GUARDED_MODULES and not name.startswith("games."):
            return None
        spec = PathFinder.find_spec(name, path)
        if spec and isinstance(spec.loader, SourceFileLoader):
            spec.loader = _Loader(name, spec.loader.path)
        return spec


class _Loader(SourceFileLoader):
    def exec_module(self, module: ModuleType) -> None:
        super().exec_module(module)
        if module.__name__ in GUARDED_MODULES:
            _guard_members(module, module.__name__)
        else:
            entry_points.guard(module)


def _guard_members(owner: ModuleType | type, module_name: str) -> None:
    for name, member in list(vars(owner).items()):
        is_public = name == "__init__" or not name.startswith("_")
        if not is_public or getattr(member, "__module__", "") != module_name:
            continue
        if isinstance(member, FunctionType):
            setattr(owner, name, _guarded(member))
        elif isinstance(member, type):
            _guard_members(member, module_name)
            if name in _WITH_ATTRIBUTES:
                member.__setattr__ = _set_checked  # type: ignore[method-assign,assignment]


def _callers_place() -> Place | None:
    """Where the guard was called from, unless that is in the firmware."""
    frame = sys._getframe(2)
    return place_in_game(frame.f_globals, frame.f_lineno)


def _set_checked(owner: object, name: str, value: object) -> None:
    class_name = type(owner).__name__
    kind = _EXCEPTIONS.get((class_name, name), KINDS.get(name))
    if kind and (place := _callers_place()):
        kind.check(value, f"{class_name.lower()}.{name}", place)
    object.__setattr__(owner, name, value)


def _guarded(function: FunctionType) -> Callable[..., Any]:
    title = function.__qualname__.removesuffix(".__init__")
    names = function.__code__.co_varnames[: function.__code__.co_argcount]

    def checked(name: str, value: Any, place: Place) -> Any:
        kind = _EXCEPTIONS.get((title, name), KINDS.get(name))
        may_be_none = "None" in str(function.__annotations__.get(name)).split(" | ")
        if kind and name in names and not (value is None and may_be_none):
            kind.check(value, f"`{name}` of {title}()", place)
        return _watched(name, value, place)

    @wraps(function)
    def guard(*arguments: Any, **options: Any) -> Any:
        place = _callers_place()
        if not place:
            return function(*arguments, **options)
        named = [checked(name, value, place) for name, value in zip(names, arguments, strict=False)]
        options = {name: checked(name, value, place) for name, value in options.items()}
        arguments = (*named, *arguments[len(names) :])
        if title in _FURTHER_CHECKS:
            _FURTHER_CHECKS[title](place, *arguments, **options)
        return function(*arguments, **options)

    return guard


def _watched(name: str, value: Any, place: Place) -> Any:
    """Some arguments make their values later. Returns one that checks those as they come."""
    if name == "frames":
        return _checked_frames(value, place)
    if name == "entries" and callable(value):
        return entry_points.with_entries_checked(value, place)
    if name in _RESULTS and callable(value):
        return lambda: _checked_result(name, value(), place)
    return value


def _checked_frames(frames: Iterable[object], place: Place) -> Iterator[object]:
    for frame in frames:
        values.SCREEN.check(frame, "a frame of animate()", place)
        yield frame


def _checked_result(name: str, result: object, place: Place) -> object:
    _RESULTS[name].check(result, f"what the `{name}` function returned", place)
    return result


def _check_save(place: Place, context: Any, /, *_: object, **__: object) -> None:
    values.BANKROLL.check(context.bankroll, "context.bankroll", place)
    values.JSON.check(context.settings, "context.settings", place)


def _check_log(place: Place, /, *_: object, **fields: object) -> None:
    for name, value in fields.items():
        values.JSON.check(value, f"`{name}` of Context.log()", place)


def _check_draw(place: Place, shoe: Any, /, *_: object, **__: object) -> None:
    if shoe.left() < 1:
        raise MistakeError(place, "the shoe is empty: `await context.shoe()` gives the next one")


def _check_card_at(place: Place, shoe: Any, /, position: int = 0, *_: object, **__: object) -> None:
    last = len(shoe.cards) - 1
    values.between(f"from 0 to {last}", 0, last).check(position, "`position` of card_at()", place)


def _check_paint(place: Place, /, *arguments: Any, **_: object) -> None:
    """`Screen.add` takes itself and a rectangle before `paint`, so the counts are alike."""
    paint = arguments[_PAINT_ARGUMENTS] if len(arguments) > _PAINT_ARGUMENTS else None
    if not isinstance(paint, FunctionType) or paint.__closure__:
        return  # `add` refuses these itself.
    if entry_points.takes_any_number(paint):
        return
    given, most = len(arguments) - 1, paint.__code__.co_argcount
    if not most - len(paint.__defaults__ or ()) <= given <= most:
        problem = f"{paint.__name__}() takes {most} arguments, but will be given {given}"
        raise MistakeError(place, f"{problem}: canvas, x, y, width, height, and then your own")


_RESULTS = {
    "view": values.SCREEN,
    "paragraphs": values.PARAGRAPHS,
    "count": values.between("a number of pages, from 1 up", 1, sys.maxsize),
}
_FURTHER_CHECKS: dict[str, Callable[..., None]] = {
    "Context.save": _check_save,
    "Context.log": _check_log,
    "Shoe.draw": _check_draw,
    "Shoe.card_at": _check_card_at,
    "Screen.add": _check_paint,
}
