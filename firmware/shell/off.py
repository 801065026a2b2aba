"""Off: the panel and the radio at once, and after a minute the chip."""

from micropython import const

from firmware import log
from firmware.inputs import HOLDS, TAPS, TIMEOUT
from firmware.shell.console import deadline_in

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from firmware.shell.context import Context

_AWAKE_MS = const(60_000)
_PRESS_MS = const(2000)  # If no press follows a waking within this, it was noise.


async def until_pressed(context: "Context") -> None:
    device = context.device
    console = device.console
    device.wifi.stop()
    console.panel.sleep()
    console.name, console.holds = "OFF", ("", "", "")
    log.event("screen", name="OFF", text=[])
    deadline = deadline_in(_AWAKE_MS) if device.config["can_sleep"] else None
    while (event := await console.next_input(deadline, is_ready=True)) not in TAPS + HOLDS:
        if event == TIMEOUT:
            has_slept = device.parts.get("firmware.shell.sleeping").fall_asleep(context)
            deadline = deadline_in(_PRESS_MS if has_slept else _AWAKE_MS)
    console.ignore_release()
    console.panel.wake()
    device.wifi.start()
