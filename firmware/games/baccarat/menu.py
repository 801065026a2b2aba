"""Baccarat's part of the menu. Each page loads only when it is opened."""

from firmware.modules import Borrowed

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.shell.context import Context
    from firmware.ui.menus import Entry


def entries(context: "Context") -> "list[Entry]":
    async def bets() -> bool:
        with Borrowed():
            from firmware.games.baccarat import bets_menu

            return not context.hand_open and await bets_menu.show(context)

    async def roads() -> None:
        with Borrowed():
            from firmware.games.baccarat import roads_page

            await roads_page.show(context, context.scratch.get("results", ""))

    async def table() -> bool:
        with Borrowed():
            from firmware.games.baccarat import table_menu

            return await table_menu.show(context)

    if not context.scratch:  # The first shoe has not come yet.
        return []
    bets_note = "Chip, Tie, side bets, clear bets, free hand"
    return [
        ("Bets", "", "Finish the hand first." if context.hand_open else bets_note, bets),
        ("Roads", "", "The five scoreboards", roads),
        ("Table", "", "Help, odds, history, pace, rules, decks, new shoe", table),
    ]
