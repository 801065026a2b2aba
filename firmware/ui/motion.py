"""Animations, as frames for `context.animate(frames, FRAME_MS)`.

Each draws over a still screen, which it leaves unchanged. To let one press skip several of them,
join them in a generator with `yield from`.
"""

from micropython import const

from firmware.money import CREDIT
from firmware.ui.cards import card

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Iterator

    from firmware.ui.screen import Screen

FRAME_MS = 40

_SLIDE_PERCENTS = (25, 50, 70, 85, 95, 100)  # The card slows as it arrives.
_COUNT_FRAMES = const(12)


def slide_out(still: "Screen", x: int, y: int, width: int, height: int) -> "Iterator[Screen]":
    """A card comes face down from the shoe, at the body's top right, to this place."""
    start = still.layout.width - width
    for percent in _SLIDE_PERCENTS:
        frame = still.copy()
        card(frame, start + (x - start) * percent // 100, y * percent // 100, width, height, None)
        yield frame


def turn_over(
    still: "Screen", x: int, y: int, width: int, height: int, face: int
) -> "Iterator[Screen]":
    """The card at this place, which `still` must leave empty, turns face up."""
    for percent, side in (75, None), (45, None), (15, None), (45, face), (75, face), (100, face):
        frame, narrowed = still.copy(), max(2, width * percent // 100)
        card(frame, x + (width - narrowed) // 2, y, narrowed, height, side)
        yield frame


def count_up(still: "Screen", start: int, end: int) -> "Iterator[Screen]":
    """The header's credits run from `start` to `end`, in whole credits until the last frame."""
    for step in range(1, _COUNT_FRAMES + 1):
        frame = still.copy()
        between = start + (end - start) * step // _COUNT_FRAMES
        frame.credits = end if step == _COUNT_FRAMES else between - between % CREDIT
        yield frame
