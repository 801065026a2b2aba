"""Measures the heap, the flash and the panel."""

import gc
import time

from flashbdev import bdev

from firmware import VERSION
from firmware.app import read_settings, share_memory
from firmware.drivers import chip, modes
from firmware.host import Host
from firmware.modules import Borrowed, load

_READS = 100
_READ_BYTES = 128
_DECKS = 8


class Hardware:
    """Modules are loaded and unloaded as at power-on, so that the heap's figures are a game's."""

    def __init__(self, host: "Host | None") -> None:
        host = host or Host()
        share_memory(b"", host.has_psram())
        with Borrowed():
            self._config, self._networks, self._problems = read_settings(host)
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

    def describe_service(self) -> "tuple[int, str, bool]":
        """How many networks it knows, the service's URL, and whether it checks certificates."""
        return len(self._networks), self._config["api"], self._config["verify"]

    def order_shoes(self) -> bool:
        """As a game does before its restart, but with no screen to log and no button to skip with.

        Returns whether the order fitted in the clock's memory.
        """
        order = load("firmware.shell.ordering").order_for(
            self._config, self._networks, decks=_DECKS, deck_id="", file="", screen={}, skip=()
        )
        if len(order) > modes.DETAIL_BYTES:
            return False
        modes.ask_for(modes.FETCHING_STAGE, order)
        return True
