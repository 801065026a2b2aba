"""Starts Punto: reads the config and the save, builds the device, and runs the shell on it.

A restart may ask for something else: the fetching stage, or Wi-Fi set-up. The stage has to fit in
56,000 bytes, so whatever it does not need is imported further down, and not at the top.
"""

import gc
import sys

from micropython import const

from firmware import log
from firmware.drivers import modes
from firmware.host import Host
from firmware.modules import Borrowed, load

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from firmware.storage.config import Config
    from firmware.storage.networks import Networks

# MicroPython never moves an object. If garbage were left to fill the heap, at start-up or in play,
# the things that last would be scattered all over it, with no large gap between them.
_GARBAGE_BYTES = const(16_000)
BAND_BYTES = const(3840)
# Wi-Fi set-up shares the memory with the radio, and its speed matters less.
_SETUP_GARBAGE_BYTES = const(3000)
_SETUP_BAND_BYTES = const(2048)
_WHOLE_FRAME_BYTES = const(2 * 320 * 240)


async def run(host: "Host | None" = None) -> None:
    """Never returns. With no host given, it runs on a board."""
    host = host or Host()
    try:
        await _start(host)
    except Exception as error:
        sys.print_exception(error)  # This comes first, since there may be no way to draw it.
        from firmware.shell import errors

        await errors.report_failed_start(host, error)


async def _start(host: Host) -> None:
    mode, detail = host.take_mode()
    has_psram = host.has_psram()
    share_memory(mode, has_psram)
    if mode == modes.FETCHING_STAGE:
        from firmware.cards import stage

        await stage.run(host, detail)

    # The display draws through this buffer. It is allocated first, while the heap is in one piece.
    band_bytes = _SETUP_BAND_BYTES if mode == modes.WIFI_SETUP else BAND_BYTES
    band = bytearray(_WHOLE_FRAME_BYTES if has_psram else band_bytes)
    with Borrowed():
        config, networks, problems = read_settings(host)
        load("firmware.drivers.chip").take_charge_of_pins(config["pins"])
    log.enabled = config["log"]
    for problem in problems:
        print(problem)  # The screen may be the very thing that is set up wrongly.

    if mode == modes.WIFI_SETUP:
        from firmware.portal import mode as wifi_setup

        await wifi_setup.run(host, config, networks, band)
    else:
        from firmware.shell.device import Device

        device = Device(host, config, networks, band)

        from firmware.shell import shell

        await shell.run(device, has_psram, mode, detail, problems)


def share_memory(mode: bytes, has_psram: bool) -> None:
    """Set up the collector, and give the radio its memory if this start is going to need it."""
    if not has_psram:
        gc.threshold(_SETUP_GARBAGE_BYTES if mode == modes.WIFI_SETUP else _GARBAGE_BYTES)
    if mode in (modes.FETCHING_STAGE, modes.WIFI_SETUP):
        with Borrowed():
            load("firmware.drivers.chip").reserve_radio()


def read_settings(host: Host) -> "tuple[Config, Networks, list[str]]":
    """The config, every known Wi-Fi network, and a sentence for each problem with their files."""
    from firmware.storage import config, networks

    settings, problems = config.load(host.settings)
    saved, problem = networks.load()
    if problem:
        problems.append(f"{networks.FILE} {problem}, so its networks are not used.")
    return settings, saved + settings["wifi"], problems
