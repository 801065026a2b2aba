"""OFF: a dark panel, and after a minute a sleeping chip."""

from micropython import const

from firmware import log
from firmware.drivers import modes
from firmware.drivers.switches import pressed
from firmware.inputs import HOLDS, TAPS, TIMEOUT
from firmware.shell import controls, restarts
from firmware.shell.console import deadline_in

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from firmware.shell.context import Context

_AWAKE_MS = const(60_000)
_PRESS_MS = const(2000)  # If no press follows a waking within this, it was noise.


async def show(context: "Context") -> bool:
    """The panel and the radio go at once, and the chip after a minute. Returns at a press."""
    power, console = context.device.power, context.device.console
    if context.device.radio:
        context.device.radio.switch(False)
    console.panel.sleep()
    console.name, console.holds = "OFF", ("", "", "")
    console.forget_screen()  # To make room for going to sleep.
    console.buttons.targets = ()  # With none, a touch anywhere is CENTER.
    glass = {"name": "Turn on", "box": (0, 0) + console.layout.panel_size}
    log.event("screen", name="OFF", text=[], targets=[glass])
    deadline = deadline_in(_AWAKE_MS) if power.can_sleep else None
    while (event := await console.next_input(deadline, is_ready=True)) not in TAPS + HOLDS:
        if event == TIMEOUT:
            has_slept = _fall_asleep(context)
            deadline = deadline_in(_PRESS_MS if has_slept else _AWAKE_MS)
    console.ignore_release()
    console.panel.wake()
    console.name = ""
    power.update()
    return True  # Back to the game, and not to a menu.


def _fall_asleep(context: "Context") -> bool:
    """Returns whether it has slept, and a switch has woken it. Deep sleep does not return."""
    from firmware.drivers import sleep  # A browser has no sleep to import.

    device = context.device
    config, buttons = device.config, device.console.buttons
    if any(each.on_release in TAPS or each.needs_watching() for each in buttons.with_finger()):
        return True  # A press is under way.
    # Any that is down now is stuck, and would wake the chip again and again.
    switches = [switch for switch in controls.switches(config) if not pressed([switch])]
    if not switches:
        return False
    buttons.stop()
    if sleep.prepare_deep(config["chip"], switches):
        if restarts.leave_bookmark(context) and restarts.keep_play(device):
            modes.ask_for(modes.WOKEN)
            sleep.deeply(config["pins"])
        restarts.take_bookmark(context)  # There will be no restart after all.
    sleep.lightly(config["chip"], config["pins"], switches)
    buttons.start()
    return True
