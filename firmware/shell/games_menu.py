"""The Games menu."""

from firmware import library
from firmware.troubles import FLASH
from firmware.ui import chrome
from firmware.ui.menus import choose
from firmware.ui.screen import MIDDLE, Layout, Screen
from firmware.ui.theme import DARK, GOLD

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.shell.context import Context
    from firmware.shell.device import Device
    from firmware.ui.menus import Entry


async def show(context: "Context") -> "bool | str":
    def entry(game: str) -> "Entry":
        is_current = game == context.game

        def switch() -> bool:
            if not is_current:
                _switch(context.device, game)
            return True

        title = game[0].upper() + game[1:].replace("_", " ")
        return title, "now" if is_current else "", "Each game carries on where you left it.", switch

    entries = [entry(game) for game in library.installed()]
    return await choose(context, "Games", lambda: entries)


def _switch(device: "Device", game: str) -> None:
    """MicroPython keeps every name that it has loaded, so only a restart frees all of a game.

    A restart would lose whatever has not been saved. So while the flash is failing there is none,
    and the shell unloads the old game as far as it can.
    """
    device.saves.put("playing", game)
    device.saves.commit()
    if not device.troubles.current[FLASH]:
        device.console.show(_farewell(device.console.layout, game))
        device.host.restart()


def _farewell(layout: Layout, name: str) -> Screen:
    screen = chrome.whole_panel(layout, "")
    width, height = layout.panel_size
    screen.box(0, 0, width, height, DARK)
    text, y = "Opening " + name.replace("_", " "), (height - layout.strong.height) // 2
    screen.text(0, y, width, text, layout.strong, GOLD, MIDDLE)
    return screen
