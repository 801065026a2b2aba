"""What runs in place of the shell during Wi-Fi set-up. With no game, the access point has room."""

import asyncio

from micropython import const

from firmware.drivers.hotspot import ADDRESS, Hotspot
from firmware.drivers.wifi import driver_trouble
from firmware.inputs import RELEASE, TAPS, TIMEOUT
from firmware.modules import load
from firmware.portal import qr, screens, site
from firmware.portal.server import Server
from firmware.portal.setup import Setup
from firmware.shell.console import Console, deadline_in
from firmware.shell.device import Device
from firmware.storage import handover

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable

    from firmware.ui.screen import Screen

_OPEN_MS = const(10 * 60 * 1000)


async def run(device: Device) -> None:
    """It ends in a hard reset, into the game, since only that takes back the radio's memory."""
    # Any play that the flash refused is passed on now, so that it outlasts a crash here too.
    handover.prepare_restart(device.saves, device.host)
    task = device.tasks.start(_set_up(device))
    await device.tasks.has_failed.wait()
    task.cancel()
    await asyncio.sleep_ms(0)  # Let it end, which closes the access point.
    await load("firmware.shell.errors").report_crash(device, device.tasks.errors[0])


async def _set_up(device: Device) -> None:
    console = device.console
    console.show(screens.looking(console.layout))
    try:
        hotspot = Hotspot(device.config["tx_power"])
        try:
            await _serve(device, hotspot)
        finally:
            hotspot.close()
    except (OSError, RuntimeError) as error:
        trouble = driver_trouble(error)
        await _show_until_pressed(console, lambda: screens.failure(console.layout, trouble))
    device.host.reset(device.config["pins"])


async def _serve(device: Device, hotspot: Hotspot) -> None:
    console, start_task = device.console, device.tasks.start
    setup = Setup(hotspot, device.networks, start_task, console.buttons.wake.set)
    code = qr.encode(f"WIFI:T:WPA;S:{hotspot.name};P:{hotspot.password};;")
    hotspot.open(setup.in_range)
    server = Server(ADDRESS, lambda request: site.answer(setup, request), start_task)
    serving = start_task(server.run())

    def view() -> "Screen":
        if setup.news:
            return screens.outcome(console.layout, hotspot, setup.news, setup.mood)
        return screens.invitation(console.layout, hotspot, code)

    try:
        await _show_until_pressed(console, view)
    finally:
        serving.cancel()
        setup.stop_trying()
        server.close()


async def _show_until_pressed(console: Console, view: "Callable[[], Screen]") -> None:
    """A hold counts once it is let go, so that its release does not reach the game."""
    deadline = deadline_in(_OPEN_MS)
    while True:
        console.show(view())
        console.panel.light(100)  # Nobody presses a button meanwhile, but the panel must not dim.
        if await console.next_input(deadline, is_ready=True) in TAPS + (RELEASE, TIMEOUT):
            return
