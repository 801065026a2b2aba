"""The celebration of a big win."""

from firmware.ui import celebration

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from firmware.shell.context import Context
    from firmware.ui.screen import Screen

_FANFARE = (784, 90, 988, 90, 1175, 90, 1568, 180, 1175, 90, 1568, 360)


def celebrate(
    context: "Context", still: "Screen", counting: "Iterator[Screen]"
) -> "Iterator[Screen]":
    """Sparkles and a fanfare, while the credits rise as they do in `counting`."""
    context.sound(_FANFARE)
    for frame in celebration.celebrate(still):
        frame.credits = next(counting, still).credits
        yield frame
