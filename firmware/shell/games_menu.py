"""The Games menu."""

from firmware.drivers import power
from firmware.shell import library
from firmware.shell.context import Context
from firmware.troubles import FLASH
from firmware.ui.menus import choose
from firmware.ui.screen import MIDDLE, Screen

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
        shell.context.show(_farewell(shell.context, name))  # A name look-up can delay the restart.
        # Unloading a game leaves its names interned; only this frees those too.
        power.restart(shell.wifi)
    shell.supply.want(0)
    shell.context = Context(shell, package, {})


def _farewell(context: Context, name: str) -> Screen:
    layout = context.layout
    screen = Screen(layout, "", holds=("", "", ""))
    text = "Opening " + name.replace("_", " ")
    screen.paragraph(0, layout.height // 3, layout.width, text, layout.normal, align=MIDDLE)
    return screen
