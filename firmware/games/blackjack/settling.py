"""Pays a round, and writes it down before the result is announced."""

from firmware.cards.card import code
from firmware.games.blackjack.payout import settle
from firmware.games.blackjack.table import CLASSIC
from firmware.ui import tunes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.games.blackjack.seat import Seat


async def run(seat: "Seat") -> str:
    context, table = seat.context, seat.table
    settle(table)
    seat.save()
    context.log(
        "round",
        hands=[list(map(code, hand)) for hand in table.hands],
        dealer=list(map(code, table.dealer)),
        net=table.net,
        bankroll=context.bankroll if table.rules.name == CLASSIC else table.purse,
    )
    if table.net:
        context.sound(tunes.WIN if table.net > 0 else tunes.LOSS)
    return ""
