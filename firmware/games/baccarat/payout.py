"""The animation of a result: the credits counting up, and sparkles for a big win."""

from micropython import const

from firmware.money import CREDIT
from firmware.ui import celebration

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Iterator

    from firmware.games.baccarat.table import Table
    from firmware.shell.context import Context
    from firmware.ui.screen import Screen

_COUNT_FRAMES = const(8)


def frames(context: "Context", table: "Table", still: "Screen") -> "Iterator[Screen]":
    """The sparkles and the count share their frames, so a big win takes no longer to watch."""
    returned = table.staked() + table.net()
    if not returned:
        return
    shown = celebration.celebrate(still) if table.is_big_win() else [still] * _COUNT_FRAMES
    for number, frame in enumerate(shown, 1):
        to_come = returned * max(0, _COUNT_FRAMES - number) // _COUNT_FRAMES
        frame.credits = context.bankroll - to_come // CREDIT * CREDIT
        yield frame
