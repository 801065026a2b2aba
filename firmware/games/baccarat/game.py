"""Baccarat's entry point. Betting and dealing are never on screen together, so they take turns
in memory too. What both use is imported here, so that it stays."""

from firmware.games.baccarat import names, road_view, seat  # noqa: F401
from firmware.games.baccarat.table import BET, SMALLEST_BET
from firmware.modules import Borrowed

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.shell.context import Context


async def play(context: "Context") -> None:
    if not context.scratch:
        with Borrowed():
            from firmware.games.baccarat import arrival

            await arrival.sit_down(context)
    decks = context.settings["decks"]
    while True:
        with Borrowed():
            if context.scratch["state"] != BET:
                from firmware.games.baccarat import dealing

                await dealing.until_next_bet(context)
            elif context.bankroll < SMALLEST_BET:
                await context.offer_fresh_start()
                context.scratch = dict(context.scratch, notice="", bankroll=context.bankroll)
            elif context.scratch.get("results") and not (await context.shoe(decks)).position:
                from firmware.games.baccarat import shuffle_notice

                await shuffle_notice.show(context)
            else:
                from firmware.games.baccarat import betting

                await betting.until_dealt(context)
