"""Makes a move, saves it, and only then shows the cards that it brought."""

from firmware.games.blackjack.rules import step
from firmware.games.blackjack.table import DEAL, SHOWDOWN, STAND
from firmware.ui import tunes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.games.blackjack.seat import Seat

_CARD_MS = 130
_DEALER_MS = 450
_NO_TAPS = ("", "", "")


async def make_move(seat: "Seat", move: str) -> str:
    context, table = seat.context, seat.table
    if context.shoe_in_play:
        step(table, move, context.shoe_in_play.draw)
    else:
        from firmware.games.blackjack.arcade_cards import caught_up

        source = caught_up(context.scratch)
        step(table, move, source.draw)
        context.scratch["register"] = source.register
    seat.save()
    context.sound(tunes.CARD)
    if move == DEAL:
        await context.animate((seat.table_screen("", _NO_TAPS, up, 1) for up in (0, 1)), _CARD_MS)
    if table.phase == SHOWDOWN:
        turned = range(2 if move == STAND else 1, len(table.dealer) + 1)
        await context.animate((seat.table_screen("", _NO_TAPS, up) for up in turned), _DEALER_MS)
    return ""
