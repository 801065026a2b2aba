"""The animations: the cards of a move, which slide out and turn over, and a win's count."""

from micropython import const

from firmware.games.blackjack.presets import CASINO
from firmware.games.blackjack.screens import arcade, felt
from firmware.games.blackjack.table import DEAL, SHOWDOWN, SPLIT
from firmware.ui import celebration, motion, tunes

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Iterator

    from firmware.games.blackjack.screens.felt import Rows
    from firmware.games.blackjack.table import Table
    from firmware.shell.context import Context
    from firmware.ui.screen import Screen

_FRAMES_TO_READ = const(6)  # The wait after a card that may decide the round.


def dealing(context: "Context", table: "Table", move: str, rows: "Rows") -> "Iterator[Screen]":
    """Go from the `rows` that were seen before the move to the cards that are on the table now."""
    now = table.in_view()
    if move == DEAL:  # The first two cards go to the player and the dealer in turn.
        rows = [[], []]
        for row in 1, 0:
            yield from _card(context, table, rows, row, now[row][0])
    elif move == SPLIT:
        rows.insert(table.turn + 2, [rows[table.turn + 1].pop()])
    for row in list(range(1, len(rows))) + [0]:
        for face in now[row][len(rows[row]) :]:
            yield from _card(context, table, rows, row, face)
    if table.phase != SHOWDOWN:
        return
    for face in table.dealer[1:]:
        yield from [felt.still(context.layout, table, rows)[0]] * _FRAMES_TO_READ
        yield from _card(context, table, rows, 0, face)
    yield from [felt.still(context.layout, table, rows)[0]] * _FRAMES_TO_READ


def _card(
    context: "Context", table: "Table", rows: "Rows", row: int, face: "int | None"
) -> "Iterator[Screen]":
    """Add a card to that row. If the row ends in the hole card, this is that card turning."""
    is_on_the_table = None in rows[row]
    if is_on_the_table:
        rows[row].pop()
    rows[row].append(face)
    still, place = felt.still(context.layout, table, rows, row)
    context.sound(tunes.CARD)
    if not is_on_the_table:
        yield from motion.slide_out(still, *place)
    if face is not None:
        yield from motion.turn_over(still, *place, face=face)


def winnings(table: "Table", still: "Screen") -> "Iterator[Screen]":
    purse = table.wallet.bankroll
    before = purse - table.net
    if table.rules.name == CASINO:  # Its header has been showing the credits less the stakes.
        before -= sum(table.stakes) + table.insurance
    for frame in motion.count_up(still, before, purse):
        frame.title = felt.title(table, frame.credits or 0)
        if not table.rules.decks:
            arcade.top_line(frame, table, frame.credits or 0)
        yield frame
    if table.net > table.stake:
        yield from celebration.celebrate(still)
