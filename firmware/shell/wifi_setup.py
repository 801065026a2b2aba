"""The menu's way into Wi-Fi set-up, which runs after a restart: see `firmware.portal`."""

from micropython import const

from firmware.drivers import chip
from firmware.shell.notices import notice
from firmware.shell.resuming import soft_reset
from firmware.storage import handover
from firmware.ui.screen import MIDDLE, Screen
from firmware.ui.theme import WHITE

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from firmware.shell.context import Context


async def show(context: "Context") -> None:
    device, layout = context.device, context.layout
    if not handover.prepare_restart(device.saves, device.host):
        reason = "Wi-Fi set-up needs a restart, which would lose your play."
        await notice(context, "Nothing can be saved", reason, has_menu=False)
        return
    # The restart may have to wait some seconds for a name look-up to end.
    screen = Screen(layout, "", holds=("", "", ""))
    screen.text(0, 0, layout.width, "Opening set-up", layout.strong, WHITE, MIDDLE, layout.height)
    context.show(screen)
    chip.ask_for_mode(chip.WIFI_SETUP)
    soft_reset(device)
