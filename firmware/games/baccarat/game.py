"""Baccarat's entry point. Betting and dealing are never on screen together, so they take turns
in memory too."""

from firmware.games.baccarat import seat
from firmware.games.baccarat.table import BET
from firmware.modules import Borrowed

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.shell.context import Context


async def play(context: "Context") -> None:
    table = seat.current(context) if context.scratch else await seat.sit_down(context)
    while True:
        with Borrowed():
            if table.state == BET:
                from firmware.games.baccarat import betting

                table = await betting.until_dealt(context, table)
            else:
                from firmware.games.baccarat import dealing

                table = await dealing.until_next_bet(context, table)
