"""The animation of a result: its tune, the credits counting up, and sparkles for a big win."""

from micropython import const

from firmware.money import CREDIT
from firmware.ui import celebration, tunes

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Iterator

    from firmware.games.baccarat.table import Table
    from firmware.shell.context import Context
    from firmware.ui.screen import Screen

_COUNT_FRAMES = const(8)
_TUNES = {
    "win": tunes.WIN,
    "loss": tunes.LOSS,
    "big win": (784, 90, 988, 90, 1175, 90, 1568, 180, 1175, 90, 1568, 360),
}


def frames(context: "Context", table: "Table", still: "Screen") -> "Iterator[Screen]":
    """The sparkles and the count share their frames, so a big win takes no longer to watch."""
    outcome, returned = still.notes["outcome"], table.staked() + table.net()
    if outcome in _TUNES:
        context.sound(_TUNES[str(outcome)])
    if not returned:
        return
    shown = celebration.celebrate(still) if outcome == "big win" else [still] * _COUNT_FRAMES
    for number, frame in enumerate(shown, 1):
        to_come = returned * max(0, _COUNT_FRAMES - number) // _COUNT_FRAMES
        frame.credits = context.bankroll - to_come // CREDIT * CREDIT
        yield frame
