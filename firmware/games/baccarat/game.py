"""Baccarat's entry point. Betting and dealing are never on screen together, so they take turns
in memory too."""

from firmware.games.baccarat import seat
from firmware.games.baccarat.table import BET
from firmware.modules import Borrowed

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.shell.context import Context


async def play(context: "Context") -> None:
    if not context.scratch:
        with Borrowed():
            from firmware.games.baccarat import arrival

            seat.keep(context, await arrival.restored(context))
    while True:
        with Borrowed():
            if context.scratch["state"] == BET:
                from firmware.games.baccarat import betting

                await betting.until_dealt(context)
            else:
                from firmware.games.baccarat import dealing

                await dealing.until_next_bet(context)
