"""The Games menu."""

from firmware.drivers import power
from firmware.shell import library
from firmware.shell.context import Context
from firmware.troubles import FLASH
from firmware.ui import chrome
from firmware.ui.menus import choose
from firmware.ui.screen import MIDDLE, Layout, Screen
from firmware.ui.theme import DARK, GOLD

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.shell.shell import Shell
    from firmware.ui.menus import Entry


async def show(context: Context) -> "bool | str":
    shell = context.shell

    def entry(name: str, package: str) -> "Entry":
        is_current = package == context.package

        def switch() -> bool:
            if not is_current:
                _switch(shell, name, package)
            return True

        title = name[0].upper() + name[1:].replace("_", " ")
        return title, "now" * is_current, "Each game carries on where you left it.", switch

    entries = [entry(*game) for game in sorted(library.installed().items())]
    return await choose(context, "Games", lambda: entries)


def _switch(shell: "Shell", name: str, package: str) -> None:
    shell.saves.put("playing", name)
    shell.saves.commit()
    if not shell.troubles.current[FLASH]:
        # Unloading a game leaves its names interned, and only a restart frees those too. It may
        # have to wait for a name look-up.
        shell.console.show(_farewell(shell.console.layout, name))
        power.restart(shell.wifi)
    shell.supply.want(0)
    shell.context = Context(shell, package, {})


def _farewell(layout: Layout, name: str) -> Screen:
    screen = chrome.whole_panel(layout, "")
    width, height = layout.panel_size
    screen.box(0, 0, width, height, DARK)
    text, y = "Opening " + name.replace("_", " "), (height - layout.normal.height) // 2
    screen.text(0, y, width, text, layout.normal, GOLD, MIDDLE)
    return screen
