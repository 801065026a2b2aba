"""The menu: its main list, and the way through its other pages. One page is loaded at a time."""

from firmware.modules import Borrowed, load
from firmware.ui.menus import choose

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from firmware.shell.context import Context
    from firmware.ui.menus import Entry


async def walk(context: "Context", first_page: str) -> None:
    """Start at the module with this name, or with "", at the main list.

    A page returns the name of another to open, True to close the menu, or else nothing to go back.
    """
    games_own = _menu_of(context.package)
    trail = [first_page]
    while trail:
        if trail[-1]:
            outcome = await _show_page(context, trail[-1])
        else:
            outcome = await choose(context, "Menu", lambda: _entries(context, games_own))
        if outcome is True:
            return
        if outcome:
            trail.append(outcome if "." in outcome else f"{context.package}.{outcome}")
        else:
            trail.pop()


async def _show_page(context: "Context", module: str) -> "Any":
    with Borrowed():
        return await load(module).show(context)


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
    listed = "Status, sound, test card, turn off"
    if context.device.host.has_radio:
        listed += ", battery saver, set up Wi-Fi"
    return entries + [
        ("Games", "", "Baccarat, blackjack, sudoku", "firmware.shell.games_menu"),
        ("Device", "", listed, "firmware.shell.device_menu"),
    ]
