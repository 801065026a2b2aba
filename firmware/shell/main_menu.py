"""The game's own entries, from its `menu.py` if it has one, then Games and Device."""

import sys

from firmware.ui.menus import choose

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.shell.context import Context
    from firmware.ui.menus import Entry


async def show(context: "Context") -> "bool | str":
    module = context.package + ".menu"
    try:
        __import__(module)
    except ImportError as error:
        if module not in str(error):
            raise

    def entries() -> "list[Entry]":
        own: list[Entry] = sys.modules[module].entries(context) if module in sys.modules else []
        return own + [
            ("Games", "", "Baccarat, blackjack, sudoku", "firmware.shell.games_menu"),
            ("Device", "", "Status, sound, test card, turn off", "firmware.shell.device_menu"),
        ]

    return await choose(context, "Menu", entries)
