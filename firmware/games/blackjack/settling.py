"""Pays a round, and writes it down before the result is announced."""

from firmware.cards.card import code
from firmware.games.blackjack.payout import settle
from firmware.games.blackjack.table import CLASSIC

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.games.blackjack.seat import Seat

_WIN_TUNE = (784, 80, 988, 80, 1319, 160)
_LOSS_TUNE = (330, 120, 262, 180)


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
        context.sound(_WIN_TUNE if table.net > 0 else _LOSS_TUNE)
    return ""
