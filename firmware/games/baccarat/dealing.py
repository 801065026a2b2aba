"""The loop around the state machine while cards are out: DEAL, THIRD, FINAL and REPLAY."""

from micropython import const

from firmware.games.baccarat import seat
from firmware.games.baccarat.hand_screen import hand_screen, open_hand
from firmware.games.baccarat.table import BET, DEAL, FINAL, REPLAY, THIRD, Table, step
from firmware.inputs import CENTER, RELEASE, TIMEOUT, TOP
from firmware.modules import Borrowed

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.shell.context import Context
    from firmware.ui.screen import Screen

_CARD_MS = const(130)
_READING_MS = const(1300)
_FINAL_MS = const(600)
_REPLAY_GUARD_MS = const(400)


async def until_next_bet(context: "Context") -> None:
    while context.scratch["state"] != BET:
        await _take_turn(context, seat.current(context))


async def _take_turn(context: "Context", table: Table) -> None:
    """Shows a state, and makes the move from it."""

    def view() -> "Screen":
        return hand_screen(context.layout, table, context.trouble())

    due = 4 if table.state == DEAL else table.coup().size()
    if table.shown < due:
        await _turn_cards(context, table, due)
        return
    nobody_draws = table.state == THIRD and table.shown == 4
    if table.state == FINAL:
        await context.pause(view, _FINAL_MS)
        table = seat.keep(context, step(table, TIMEOUT))
        await context.linger(view, _REPLAY_GUARD_MS)
        return
    if nobody_draws or (table.is_open() and context.settings["pace"] == "auto"):
        while await context.pause(view, _READING_MS) == RELEASE:  # Of the hold that left the menu.
            pass
        event = TOP
    else:
        event = await context.ask(view)

    if table.state == REPLAY and event == CENTER:
        await context.turn_off()
    elif table.state == THIRD and event == TOP:
        with Borrowed():  # The pay tables are needed only now.
            table = step(table, event)
        with Borrowed():
            from firmware.games.baccarat import bookkeeping

            bookkeeping.record(context, table)
    else:
        seat.keep(context, step(table, event))


async def _turn_cards(context: "Context", table: Table, due: int) -> None:
    """Bring out, one by one, those of this state's cards that are not yet on the table."""
    frames = (open_hand(context.layout, table, shown) for shown in range(table.shown + 1, due))
    await context.animate(frames, _CARD_MS)
    if context.settings["pace"] == "squeeze" and due == table.coup().size():
        with Borrowed():
            from firmware.games.baccarat import squeeze

            await squeeze.last_card(context, seat.keep(context, table.but(shown=due - 1)))
    seat.keep(context, table.but(shown=due))
