"""The Games menu."""

from micropython import const

from firmware import library
from firmware.ui import chrome
from firmware.ui.menus import choose
from firmware.ui.screen import MIDDLE, Layout, Screen
from firmware.ui.theme import DARK, GOLD

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from firmware.shell.context import Context
    from firmware.ui.menus import Entry

_TITLES = {"drill": "Dealer drill"}  # Any other game goes by its folder's name.


async def show(context: "Context") -> "bool | str":
    def entry(game: str) -> "Entry":
        is_current = game == context.game

        async def switch() -> bool:
            if not is_current:
                await switch_to(context, game)
            return True

        title = _TITLES.get(game) or game[0].upper() + game[1:].replace("_", " ")
        return title, "now" if is_current else "", "Each game carries on where you left it.", switch

    entries = [entry(game) for game in library.installed()]
    return await choose(context, "Games", lambda: entries)


async def switch_to(context: "Context", game: str) -> None:
    """MicroPython keeps every name that it has loaded, so only a restart frees all of a game."""
    from firmware.shell import notices, restarts

    device = context.device
    device.saves.put("playing", game)
    if restarts.keep_play(device):
        device.console.show(_farewell(context.layout, game))
        restarts.restart(device)
    else:
        device.saves.put("playing", context.game)
        reason = "A change of game needs a restart, which would lose your play."
        await notices.notice(context, "Nothing can be saved", reason, has_menu=False)


def _farewell(layout: Layout, name: str) -> Screen:
    screen = chrome.whole_panel(layout, "")
    width, height = layout.panel_size
    screen.box(0, 0, width, height, DARK)
    text, y = "Opening " + name.replace("_", " "), (height - layout.strong.height) // 2
    screen.text(0, y, width, text, layout.strong, GOLD, MIDDLE)
    return screen
