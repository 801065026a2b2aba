"""Measures the heap, the flash and the panel."""

import gc
import time

from flashbdev import bdev

from firmware import VERSION
from firmware.app import read_settings
from firmware.drivers import chip
from firmware.host import Host
from firmware.modules import Borrowed, load

_READS = 100
_READ_BYTES = 128


class Hardware:
    """Modules are loaded and unloaded as at power-on, so that the heap's figures are a game's."""

    def __init__(self, host: "Host | None") -> None:
        with Borrowed():
            self._config, _, self._problems = read_settings(host or Host())
        chip.take_charge_of_pins(self._config["pins"])

    def describe(self) -> "tuple[str, str, list[str]]":
        """Punto's version, the board that it runs as, and what is wrong with the config."""
        return VERSION, self._config["board"], self._problems

    def load_game(self) -> "tuple[int, int, int]":
        """The heap's free bytes before and after, and then how many are in use."""
        gc.collect()
        free_before = gc.mem_free()
        load("firmware.shell.shell")
        load("firmware.games.baccarat.game")
        gc.collect()
        return free_before, gc.mem_free(), gc.mem_alloc()

    def flash_read_us(self) -> int:
        piece = bytearray(_READ_BYTES)
        started = time.ticks_us()
        for block in range(_READS):
            bdev.readblocks(block, piece, 0)
        return time.ticks_diff(time.ticks_us(), started) // _READS

    def full_screen_us(self) -> int:
        microseconds: int = load("firmware.checkup.picture").draw(self._config)
        return microseconds
