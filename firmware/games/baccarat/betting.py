"""The loop around the state machine while it is in BET."""

from micropython import const

from firmware.games.baccarat import seat
from firmware.games.baccarat.bet_screen import bet_screen
from firmware.games.baccarat.staking import with_new_shoe
from firmware.games.baccarat.table import BET, Table, step
from firmware.inputs import TIMEOUT
from firmware.money import CREDIT
from firmware.ui import tunes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.shell.context import Context
    from firmware.ui.screen import Screen

_SAME_BET_MS = const(350)


async def until_dealt(context: "Context") -> None:
    def view() -> "Screen":
        return bet_screen(context.layout, table, context.trouble())

    table = seat.current(context)
    while table.state == BET:
        table = await _refreshed(context, table)
        if table.deals_itself:
            await context.pause(view, _SAME_BET_MS)
            event = TIMEOUT
        else:
            seat.save(context, table)  # Writes only if a side bet has changed.
            event = await context.ask(view)
        bets = table.bets
        table = step(table, event)
        if table.bets != bets:
            context.sound(tunes.CHIP)
    seat.save(context, table)  # Before any card shows, so that a power cut cannot dodge the hand.


async def _refreshed(context: "Context", table: Table) -> Table:
    """Takes in what may have changed since the last press: the shoe, the bankroll, a setting."""
    settings = context.settings
    shoe = await context.shoe(settings["decks"])
    table = table.but(
        shoe=shoe, position=shoe.position, bankroll=context.bankroll, chip=settings["chip"] * CREDIT
    )
    if not shoe.position:
        table = with_new_shoe(table, settings["variant"], settings["tie_pays"])
    return seat.keep(context, table)
