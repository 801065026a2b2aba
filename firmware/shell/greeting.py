"""What comes before the game when power-on is not routine."""

from firmware.shell import test_card
from firmware.shell.context import Context
from firmware.ui import dialogs

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.shell.shell import Shell


async def show(shell: "Shell", notices: "list[str]") -> None:
    context = Context(shell, "", {})
    if shell.console.buttons.each[1].is_down:
        await test_card.show(shell)
    while notices:
        shell.troubles.last = notices.pop(0)
        await dialogs.notice(context, "Please note", shell.troubles.last, has_menu=False)
