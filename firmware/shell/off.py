"""Turning off. Not deep sleep, from which most of these boards' buttons cannot wake."""

from firmware import log
from firmware.drivers.panel import SLPIN, SLPOUT
from firmware.inputs import HOLDS, TAPS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.shell.shell import Shell


async def until_pressed(shell: "Shell") -> None:
    console = shell.console
    shell.wifi.stop()
    console.panel.light(0)
    console.panel.send(SLPIN)
    console.name, console.holds = "OFF", ("", "", "")
    log.event("screen", name="OFF", text=[])
    while await console.next_input(None, is_ready=True) not in TAPS + HOLDS:
        pass
    console.panel.send(SLPOUT)  # It lights up with the next screen.
    shell.wifi.start()
