"""The table after a restart: on BET, or on DEAL if a hand was open."""

from firmware.games.baccarat import seat
from firmware.games.baccarat.rules import STANDARD
from firmware.games.baccarat.table import Table, reopen
from firmware.modules import Borrowed

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.shell.context import Context


async def sit_down(context: "Context") -> None:
    defaults = {"chip": 10, "pace": "step", "variant": STANDARD, "decks": 8, "tie_pays": 8}
    context.settings = dict(defaults, **context.settings)
    saved = context.load({})
    context.hand_open = saved.pop("open", False)
    shoe = await context.shoe(context.settings["decks"])
    with Borrowed():
        from firmware.games.baccarat import roads, staking

        table = Table().but(shoe=shoe, position=shoe.position, bankroll=context.bankroll, **saved)
        table = table.but(road=bytes(roads.big_road(table.results)))
        seat.keep(context, staking.with_cards_out(table) if context.hand_open else reopen(table))
