"""Starts Punto: reads the config and the save, builds the parts, and runs the shell."""

import asyncio
import gc
import sys

from micropython import const

from firmware.host import Host
from firmware.modules import Borrowed, load
from firmware.storage.saves import Saves
from firmware.troubles import Troubles

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from firmware.shell.device import Device
    from firmware.storage.config import Config

# MicroPython never moves an object. If garbage were left to fill the heap during start-up, the
# things that last would be scattered all over it, with no large gap between them.
_START_UP_GARBAGE_BYTES = const(8000)


async def run(host: "Host | None" = None) -> None:
    """Never returns. With no host given, it runs on a board."""
    host = host or Host()
    gc.threshold(_START_UP_GARBAGE_BYTES)
    wake = asyncio.ThreadSafeFlag()  # Set by a button, and by anything that changes the header.
    troubles = Troubles(wake.set)
    try:
        if order := _lean_order(host):  # That stage has no room for any of what follows.
            await load("firmware.lean.stage").run(host, order, troubles)
        config, saves, notices = _power_on(host, troubles)
        # This comes only now, because the radio has to claim its memory before the heap grows.
        program = load(config.pop("program"))  # The shell, unless a boot mode was asked for.
        device = _assemble(host, config, saves, troubles, wake)
    except Exception as error:
        sys.print_exception(error)  # This comes first, since there may be no way to draw it.
        await load("firmware.shell.start_failure").report(host, error)
    else:
        await program.run(device, notices)


# The code for these steps is needed only once, so each unloads it again.


def _lean_order(host: Host) -> str:
    with Borrowed():
        order: str = load("firmware.drivers.chip").take_lean_order() if host.has_radio else ""
    return order


def _power_on(host: Host, troubles: Troubles) -> "tuple[Config, Saves, list[str]]":
    with Borrowed():
        found: tuple[Config, Saves, list[str]] = load("firmware.power_on").prepare(host, troubles)
    return found


def _assemble(
    host: Host, config: "Config", saves: Saves, troubles: Troubles, wake: asyncio.ThreadSafeFlag
) -> "Device":
    with Borrowed():
        device: Device = load("firmware.assembly").assemble(host, config, saves, troubles, wake)
    return device
