"""What runs in place of the shell during Wi-Fi set-up.

Without PSRAM it must fit in 112,000 bytes, since a larger heap would take the radio's memory. So it
has the panel and the buttons, and does not even open the save.
"""

import asyncio
import sys

from micropython import const

from firmware import log
from firmware.drivers.hotspot import ADDRESS, Hotspot
from firmware.drivers.wifi import driver_trouble
from firmware.inputs import RELEASE, TAPS, TIMEOUT
from firmware.modules import Borrowed, load
from firmware.portal import screens, site
from firmware.portal.server import Server
from firmware.portal.setup import Setup
from firmware.shell.console import Console, deadline_in, open_console
from firmware.shell.tasks import Tasks

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable

    from firmware.host import Host
    from firmware.storage.config import Config
    from firmware.storage.networks import Networks
    from firmware.ui.screen import Screen

_OPEN_MS = const(10 * 60 * 1000)


async def run(host: "Host", config: "Config", networks: "Networks", band: bytearray) -> None:
    """It ends in a hard reset, into the game, since only that takes back the radio's memory."""
    console, tasks = open_console(host, config, band), Tasks()

    async def set_up_and_reset() -> None:
        await _set_up(console, tasks, config["tx_power"], networks)
        host.reset(config["pins"])

    task = tasks.start(set_up_and_reset())
    await tasks.has_failed.wait()
    task.cancel()
    await asyncio.sleep_ms(0)  # Let it end, which closes the access point.
    await _report_crash(console, tasks.errors[0])
    host.reset(config["pins"])


async def _report_crash(console: Console, error: Exception) -> None:
    """The shell's own ERROR screen would not fit beside set-up."""
    sys.print_exception(error)
    cause = f"{type(error).__name__}: {error}"
    log.event("crash", error=cause)
    screen = screens.failure(console.layout, "Set-up has stopped: " + cause)
    screen.name = "ERROR"
    await _show_until_pressed(console, lambda: screen)


async def _set_up(
    console: Console, tasks: Tasks, tx_power: "int | None", networks: "Networks"
) -> None:
    console.show(screens.looking(console.layout))
    try:
        hotspot = Hotspot(tx_power)
        try:
            await _serve(console, tasks, hotspot, networks)
        finally:
            hotspot.close()
    except (OSError, RuntimeError) as error:
        trouble = driver_trouble(error)
        await _show_until_pressed(console, lambda: screens.failure(console.layout, trouble))


async def _serve(console: Console, tasks: Tasks, hotspot: Hotspot, networks: "Networks") -> None:
    with Borrowed():
        invitation = f"WIFI:T:WPA;S:{hotspot.name};P:{hotspot.password};;"
        code = load("firmware.portal.qr").encode(invitation)
    setup = Setup(hotspot, networks, tasks.start, console.buttons.wake.set)
    hotspot.open(setup.in_range)
    server = Server(ADDRESS, lambda request: site.answer(setup, request), tasks.start)
    serving = tasks.start(server.run())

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
