"""The animation of a win: the purse counts up, and a big win sparkles."""

from micropython import const

from firmware.games.blackjack.header import title
from firmware.games.blackjack.presets import CASINO
from firmware.ui import celebration, motion

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Iterator

    from firmware.games.blackjack.table import Table
    from firmware.shell.context import Context
    from firmware.ui.screen import Screen


def frames(context: "Context", table: "Table", still: "Screen") -> "Iterator[Screen]":
    purse = table.wallet.bankroll
    before = purse - table.net
    if table.rules.name == CASINO:  # Its header has been showing the credits less the stakes.
        before -= sum(table.stakes) + table.insurance
    for frame in motion.count_up(still, before, purse):
        frame.title = title(table, frame.credits or 0)
        if not table.rules.decks:
            context.part("arcade").top_line(frame, table, frame.credits)
        yield frame
    if table.net > table.stake:
        yield from celebration.celebrate(still)
