"""The menu's way into Wi-Fi set-up, which runs after a restart: see `firmware.portal`."""

from micropython import const

from firmware.drivers import modes
from firmware.shell import restarts
from firmware.shell.notices import notice
from firmware.ui.screen import MIDDLE, Screen
from firmware.ui.theme import WHITE

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from firmware.shell.context import Context


async def show(context: "Context") -> None:
    device, layout = context.device, context.layout
    device.saves.pop("stage")  # With a new network, a stage that failed is worth another try.
    if not restarts.keep_play(device):
        reason = "Wi-Fi set-up needs a restart, which would lose your play."
        await notice(context, "Nothing can be saved", reason, has_menu=False)
        return
    # The restart may have to wait some seconds for a name look-up to end.
    screen = Screen(layout, "", holds=("", "", ""))
    screen.text(0, 0, layout.width, "Opening set-up", layout.strong, WHITE, MIDDLE, layout.height)
    context.show(screen)
    restarts.restart(device, modes.WIFI_SETUP)
