"""What comes before the game when power-on is not routine."""

from firmware.inputs import CENTER, TAPS
from firmware.shell import test_card
from firmware.ui.pages import notice

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.shell.shell import Shell


async def show(shell: "Shell") -> None:
    if shell.console.buttons.each[TAPS.index(CENTER)].is_down:
        await test_card.show(shell.context)
    while shell.notices:
        shell.troubles.last = shell.notices.pop(0)
        await notice(shell.context, "Please note", shell.troubles.last, has_menu=False)
