"""The animations: cards that slide out of the shoe and turn over, and winnings that count up."""

from micropython import const

from firmware.games.baccarat.rules import BANKER, PLAYER
from firmware.games.baccarat.screens import hand
from firmware.games.baccarat.screens.hands import Hands
from firmware.ui import celebration, motion, tunes

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Iterator

    from firmware.games.baccarat.table import Table
    from firmware.shell.context import Context
    from firmware.ui.screen import Screen

# Those furthest from the shoe come first, so that no card slides over another.
_FIRST_FOUR = (PLAYER, 0), (PLAYER, 1), (BANKER, 0), (BANKER, 1)


def dealing(context: "Context", table: "Table") -> "Iterator[Screen]":
    """The cards on their way to `table.next_stop()`."""
    backdrop, hands = hand.backdrop(context, table), Hands(context.layout, 1)
    turns, shown = table.turns, table.shown
    backs = turns[: table.laid]
    last_laid, last_shown = table.next_stop()
    while (len(backs), shown) != (last_laid, last_shown):
        still = backdrop.copy()
        # All of the first four cards are laid before any is turned.
        if len(backs) < 4 or len(backs) == shown:
            card = _FIRST_FOUR[len(backs)] if len(backs) < 4 else turns[shown]
            hands.draw(still, table, shown, backs)
            yield from motion.slide_out(still, *hands.place(*card))
            context.sound(tunes.CARD)
            backs.append(card)
        else:
            side, index = card = turns[shown]
            hands.draw(still, table, shown, [back for back in backs if back != card])
            face = getattr(table.coup, side)[index]
            yield from motion.turn_over(still, *hands.place(side, index), face=face)
            shown += 1


def winnings(context: "Context", table: "Table", result: "Screen") -> "Iterator[Screen]":
    """A big win's sparkles share their frames with the count, so it takes no longer to watch."""
    returned = table.staked() + table.net()
    if not returned:
        return
    counts = motion.count_up(result, context.bankroll - returned, context.bankroll)
    if not table.is_big_win():
        yield from counts
        return
    credits = [frame.credits for frame in counts]
    for frame in celebration.celebrate(result):
        frame.credits = credits.pop(0) if credits else None
        yield frame
