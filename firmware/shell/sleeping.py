"""How deeply the chip may sleep."""

from micropython import const

from firmware.drivers import sleep
from firmware.drivers.switches import pressed
from firmware.inputs import TAPS
from firmware.shell import resuming

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from firmware.shell.context import Context


def fall_asleep(context: "Context") -> bool:
    """Returns whether it has slept, and a switch has woken it. Deep sleep does not return."""
    device = context.device
    config, buttons = device.config, device.console.buttons
    if any(button.on_release in TAPS or button.needs_watching() for button in buttons.each):
        return True  # A press is under way.
    # Any that is down now is stuck, and would wake the chip again and again.
    stuck = pressed(config["switches"])
    switches = [switch for switch in config["switches"] if switch not in stuck]
    if not switches:
        return False
    buttons.stop()
    if sleep.prepare_deep(config["chip"], switches) and resuming.leave_bookmark(context, "boot"):
        sleep.deeply(config["pins"])
    sleep.lightly(config["chip"], config["pins"], switches)
    buttons.start()
    return True
