"""The menu: the game's own entries, from its `menu.py` if it has one, then Games and Device."""

import sys

from firmware.modules import Borrowed
from firmware.ui.menus import choose

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.shell.shell import Shell
    from firmware.ui.menus import Entry


async def show(shell: "Shell", game_has_ended: bool) -> None:
    context = shell.context

    async def games() -> bool:
        with Borrowed():
            from firmware.shell import games_menu

            return await games_menu.show(shell)

    async def device() -> bool:
        with Borrowed():
            from firmware.shell import device_menu

            return await device_menu.show(shell)

    def entries() -> "list[Entry]":
        own: list[Entry] = game_menu.entries(context) if game_menu else []
        return own + [
            ("Games", "", "Baccarat, blackjack, sudoku", games),
            ("Device", "", "Status, sound, test card, turn off", device),
        ]

    if game_has_ended:
        context.scratch = {}
        await games()
        return
    module = context.package + ".menu"
    try:
        __import__(module)
    except ImportError as error:
        if module not in str(error):
            raise
    game_menu = sys.modules.get(module)
    await choose(context, "Menu", entries)
