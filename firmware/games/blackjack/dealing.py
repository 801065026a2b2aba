"""The cards of a move, sliding out and turning over one by one."""

from micropython import const

from firmware.games.blackjack import felt
from firmware.games.blackjack.table import DEAL, SHOWDOWN, SPLIT
from firmware.ui import motion, tunes

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Iterator

    from firmware.games.blackjack.felt import Rows
    from firmware.games.blackjack.table import Table
    from firmware.shell.context import Context
    from firmware.ui.screen import Screen

_FRAMES_TO_READ = const(6)  # The wait after a card that may decide the round.


def frames(context: "Context", table: "Table", move: str, rows: "Rows") -> "Iterator[Screen]":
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
        yield from [felt.still(context, table, rows)[0]] * _FRAMES_TO_READ
        yield from _card(context, table, rows, 0, face)
    yield from [felt.still(context, table, rows)[0]] * _FRAMES_TO_READ


def _card(
    context: "Context", table: "Table", rows: "Rows", row: int, face: "int | None"
) -> "Iterator[Screen]":
    """Add a card to that row. If the row ends in the hole card, this is that card turning."""
    is_on_the_table = None in rows[row]
    if is_on_the_table:
        rows[row].pop()
    rows[row].append(face)
    still, place = felt.still(context, table, rows, row)
    context.sound(tunes.CARD)
    if not is_on_the_table:
        yield from motion.slide_out(still, *place)
    if face is not None:
        yield from motion.turn_over(still, *place, face=face)
