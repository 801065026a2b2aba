"""The menu's main list: the game's own entries, and then the shell's."""

from micropython import const

from firmware.modules import load
from firmware.ui.menus import choose

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

    from firmware.shell.context import Context
    from firmware.ui.menus import Entry


async def show(context: "Context") -> "bool | str":
    games_own = _menu_of(context.package)
    return await choose(context, "Menu", lambda: _entries(context, games_own))


def _menu_of(package: str) -> "Any":
    """The game's `menu` module, or None if it has none."""
    name = package + ".menu"
    try:
        return load(name)
    except ImportError as error:
        if name not in str(error):  # It has one, and that imports something which is missing.
            raise
        return None


def _entries(context: "Context", games_own: "Any") -> "list[Entry]":
    entries: list[Entry] = games_own.entries(context) if games_own else []
    brightness = " brightness," if context.device.console.panel.backlight else ""
    listed = f"Status, sound,{brightness} test card, turn off"
    if context.device.host.is_chip:
        listed += ", battery saver, set up Wi-Fi"
    return entries + [
        (
            "Games",
            "",
            "Baccarat, blackjack, sudoku, scorecard, dealer drill",
            "firmware.shell.pages.games",
        ),
        ("Device", "", listed, "firmware.shell.pages.device"),
    ]
