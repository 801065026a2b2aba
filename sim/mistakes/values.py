"""What each argument of the contract may be. The contract gives one name to one kind of value."""

import json
from collections.abc import Callable
from typing import Any, NamedTuple

_LONGEST_VALUE = 50


class Place(NamedTuple):
    """A line of the game's source. `file` is within the game's folder."""

    file: str
    line: int


class MistakeError(TypeError):
    def __init__(self, place: Place, problem: str) -> None:
        super().__init__(f"{place.file}, line {place.line}: {problem}")


class Kind(NamedTuple):
    description: str
    fits: Callable[[Any], bool]

    def check(self, value: object, subject: str, place: Place) -> None:
        if not self.fits(value):
            shown = _brief(value)
            raise MistakeError(place, f"{subject} is {shown}, but must be {self.description}")

    def or_none(self) -> "Kind":
        return Kind(self.description, lambda value: value is None or self.fits(value))


def _brief(value: object) -> str:
    text = repr(value)
    if text.startswith("<"):
        return f"a {type(value).__name__}"
    return text if len(text) <= _LONGEST_VALUE else text[:_LONGEST_VALUE] + "..."


def between(description: str, least: int, most: int) -> Kind:
    return Kind(description, lambda value: isinstance(value, int) and least <= value <= most)


def list_of(description: str, fits: Callable[[Any], bool], least: int = 0) -> Kind:
    def all_fit(value: object) -> bool:
        return isinstance(value, list | tuple) and len(value) >= least and all(map(fits, value))

    return Kind(description, all_fit)


def _instance(description: str, class_name: str) -> Kind:
    """It goes by name, because a module that is unloaded comes back with new classes."""
    return Kind(description, lambda value: class_name in [c.__name__ for c in type(value).__mro__])


def _is_json(value: object) -> bool:
    try:
        json.dumps(value, allow_nan=False)
    except (TypeError, ValueError, RecursionError):
        return False
    return True


def _is_paragraph(value: object) -> bool:
    if isinstance(value, tuple | list) and len(value) == 2:
        return isinstance(value[0], int) and callable(value[1])
    return isinstance(value, str)


def _is_mark(value: object) -> bool:
    return isinstance(value, int) and 0 <= value < 128


WHOLE = Kind("a whole number: divide with //", lambda value: isinstance(value, int))
MONEY = Kind("a whole number of hundredths: divide with //", WHOLE.fits)
TEXT = Kind("a string: use str() or an f-string", lambda value: isinstance(value, str))
CARD = between("a card, from 0 to 51: card.parse() makes one from a code", 0, 51)
FUNCTION = Kind("a function, and not the result of calling it", callable)
SCREEN = _instance("a Screen", "Screen")
JSON = Kind("JSON: only numbers, strings, True, False, None, lists and dictionaries", _is_json)
BANKROLL = Kind("whole hundredths, from 0 up", lambda value: WHOLE.fits(value) and value >= 0)
PARAGRAPHS = list_of("a list of strings and of (height, draw) pictures", _is_paragraph)
RGB = between("a number such as 0xFF8800", 0, 0xFFFFFF)

_COLOUR = between("one of theme's colours, or theme.rgb(0xRRGGBB)", 0, 0xFFFF)
_LABEL_LIST = list_of("", TEXT.or_none().fits)
_LABELS = Kind(
    'three labels, for TOP, CENTER and BOTTOM, with "" for none',
    lambda value: _LABEL_LIST.fits(value) and len(value) == 3,
)
_NOTE_LIST = list_of("", BANKROLL.fits)
_TUNE = Kind(
    "whole numbers in pairs: hertz, milliseconds, hertz, milliseconds",
    lambda value: _NOTE_LIST.fits(value) and len(value) % 2 == 0,
)
_MARKS = Kind(
    "bytes, each of which is a sum of marks' constants",
    lambda value: isinstance(value, bytes | bytearray | list | tuple) and all(map(_is_mark, value)),
)
_ANYTHING = Kind("anything", lambda value: True)

_NAMES_BY_KIND = {
    WHOLE: "x y width height room bottom corner radius thickness pitch columns rows percent "
    "position out ms ms_each timeout_ms last",
    MONEY: "hundredths stake chosen start end credits",
    TEXT: "text name title caption aside net total value line kind",
    _COLOUR: "colour border ground",
    CARD: "card face",
    FUNCTION: "paint entries paragraphs count draw",
    SCREEN: "screen still",
    _LABELS: "taps holds",
    _ANYTHING: "default event current wallet is_dim is_large is_lit is_touchable",
    JSON: "state saved",
    _TUNE: "tune",
    _MARKS: "cells",
    _instance("a font, such as layout.body", "Typeface"): "font",
    _instance("context.layout", "Layout"): "layout",
    _instance("the context", "Context"): "context",
    _instance("the canvas that `paint` was given", "FrameBuffer"): "canvas",
    between("LEFT, MIDDLE or RIGHT", 0, 2): "align",
    between("pieces.WIN, LOSS, PUSH or BIG_WIN", 0, 3): "outcome",
    between("from 4 to 21 pixels", 4, 21): "cell",
    between("from 1 to 20", 1, 20): "decks",
    list_of("a list of cards, from 0 to 51 or None", CARD.or_none().fits): "faces",
    list_of("a list of chips' values, in hundredths", MONEY.fits, least=1): "values",
    Kind("a list that is not empty", lambda value: hasattr(value, "index") and bool(value)): (
        "choices"
    ),
    Kind("a dictionary", lambda value: isinstance(value, dict)): "settings scratch notes",
    Kind("a list or a generator of screens", lambda value: hasattr(value, "__iter__")): "frames",
    Kind(
        "a Screen, or a function that returns one",
        lambda value: SCREEN.fits(value) or callable(value),
    ): "view",
}
KINDS = {name: kind for kind, names in _NAMES_BY_KIND.items() for name in names.split()}
