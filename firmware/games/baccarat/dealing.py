"""The loop around the state machine while cards are out: DEAL, THIRD, FINAL and REPLAY."""

from micropython import const

from firmware.games.baccarat import seat
from firmware.games.baccarat.hand_screen import hand_screen, open_hand
from firmware.games.baccarat.table import BET, DEAL, FINAL, REPLAY, THIRD, Table, step
from firmware.inputs import CENTER, TIMEOUT, TOP
from firmware.modules import Borrowed

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.shell.context import Context

_CARD_MS = const(130)
_READING_MS = const(1300)
_FINAL_MS = const(600)
_REPLAY_GUARD_MS = const(400)


async def until_next_bet(context: "Context") -> None:
    table = seat.current(context)
    while table.state != BET:
        if table.is_open():
            table = await _turn_cards(context, table)
        event = await _next_input(context, table)
        if table.state == REPLAY and event == CENTER:
            await context.turn_off()
        elif table.state == THIRD and event == TOP:
            context.acknowledge()
            with Borrowed():  # The pay tables are needed only now.
                table = step(table, event)
            with Borrowed():
                from firmware.games.baccarat import bookkeeping

                bookkeeping.record(context, table)
        else:
            was_final = table.state == FINAL
            table = seat.keep(context, step(table, event))
            if was_final:
                await context.linger(hand_screen(context.layout, table, ""), _REPLAY_GUARD_MS)
    context.acknowledge()


async def _turn_cards(context: "Context", table: Table) -> Table:
    """Bring out, one by one, those of this state's cards that are not yet on the table."""
    size = table.coup().size()
    due = 4 if table.state == DEAL else size
    if table.shown == due:
        return table
    await context.animate(
        (open_hand(context.layout, table, n) for n in range(table.shown + 1, due)), _CARD_MS
    )
    if due == size and context.settings["pace"] == "squeeze":
        with Borrowed():
            from firmware.games.baccarat import squeeze

            await squeeze.last_card(context, seat.keep(context, table.but(shown=due - 1)))
    return seat.keep(context, table.but(shown=due))


async def _next_input(context: "Context", table: Table) -> str:
    screen = hand_screen(context.layout, table, context.trouble())
    if table.state == FINAL:
        await context.pause(screen, _FINAL_MS)
        return TIMEOUT
    nobody_draws = table.state == THIRD and table.shown == 4
    if nobody_draws or (table.is_open() and context.settings["pace"] == "auto"):
        await context.pause(screen, _READING_MS)
        return TOP
    return await context.ask(screen)
