"""The loop around the state machine while it is in BET."""

from micropython import const

from firmware.games.baccarat import seat
from firmware.games.baccarat.bet_screen import bet_screen
from firmware.games.baccarat.staking import with_new_shoe
from firmware.games.baccarat.table import BET, SMALLEST_BET, Table, step
from firmware.inputs import TIMEOUT
from firmware.modules import Borrowed
from firmware.money import CREDIT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.shell.context import Context

_SAME_BET_MS = const(350)
_CHIP_TUNE = const((1800, 15))


async def until_dealt(context: "Context") -> None:
    table = seat.current(context)
    while table.state == BET:
        if context.bankroll < SMALLEST_BET:
            await context.offer_fresh_start()
            table = table.but(notice="")
        table = await _refreshed(context, table)
        screen = bet_screen(context.layout, table, context.trouble())
        if table.deals_itself:
            await context.pause(screen, _SAME_BET_MS)
            event = TIMEOUT
        else:
            context.show(screen)
            seat.save(context, table)  # Writes only if a side bet has changed.
            event = await context.ask(screen)
        bets = table.bets
        table = step(table, event)
        if table.bets != bets:
            context.sound(_CHIP_TUNE)
    context.acknowledge()
    seat.save(context, table)  # Before any card shows, so that a power cut cannot dodge the hand.


async def _refreshed(context: "Context", table: Table) -> Table:
    """Takes in what may have changed since the last press: the shoe, the bankroll, a setting."""
    settings = context.settings
    shoe = await context.shoe(settings["decks"])
    ended_a_shoe = table.results and not shoe.position
    table = table.but(
        shoe=shoe, position=shoe.position, bankroll=context.bankroll, chip=settings["chip"] * CREDIT
    )
    if not shoe.position:
        table = with_new_shoe(table, settings["variant"], settings["tie_pays"])
    seat.keep(context, table)
    if ended_a_shoe:
        with Borrowed():
            from firmware.games.baccarat import shuffle_notice

            await shuffle_notice.show(context, table)
    return table
