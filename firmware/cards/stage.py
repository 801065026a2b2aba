"""The fetching stage: a boot with no game, in which a board without PSRAM stocks up on shoes.

All of it must fit in an ESP32's first 56,000 bytes of heap. If the heap had to grow, it would take
the memory that TLS needs. So nothing here draws: the shell has drawn WAIT, and the panel keeps
that through the restart. Nor does it read config.json or the save: its order has what it needs.
"""

import asyncio
import json
import time

from micropython import const

from firmware import log
from firmware.cards.service import Fetch
from firmware.drivers import modes
from firmware.drivers.switches import pressed
from firmware.drivers.wifi import Wifi
from firmware.troubles import RequestError

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

    from firmware.drivers.switches import Switches
    from firmware.host import Host

_DECKS_IN_ALL = const(40)  # Some 400 hands of baccarat, or 300 of blackjack.
_PATIENCE_MS = const(12_000)  # After this long, the shoes that have come will do.
_LONGEST_MS = const(100_000)  # Even if none has come.
_RETRY_MS = const(2000)
_CHECK_MS = const(25)
_SKIP = [False, True, True]  # One reading up, then two down. No glitch or stuck button gives this.


class Delivery:
    """Takes the place of `Stock`, by adding shoes to the file that the game has begun for them."""

    def __init__(self, order: "dict[str, Any]") -> None:
        self.api: str = order["api"]
        self._deck_id: str = order["deck_id"]
        self._path: str = order["file"]  # `punto doctor` gives none, and so keeps no shoe.

    def deck_id(self, decks: int) -> str:
        return self._deck_id

    def keep_deck(self, decks: int, deck_id: str) -> None:
        self._deck_id = deck_id

    def add(self, decks: int, deck_id: str, cards: str) -> None:
        try:
            if self._path:
                with open(self._path, "ab") as file:
                    file.write(f"{deck_id} {cards}\n".encode())
        except OSError:
            raise RequestError("Shoe not kept: the flash is full or read-only.")


class Stocking:
    """Joins a network, and fetches shoes of one size over one connection."""

    def __init__(self, host: "Host", order: "dict[str, Any]") -> None:
        decks = order["decks"]
        self.count = 0  # Of the shoes that have come.
        self.trouble = ""
        self.wifi = Wifi(order["wifi"], order["tx_power"])
        self.client = host.client(order)
        self.fetch = Fetch(self.client, Delivery(order), decks, lambda: asyncio.sleep_ms(0))
        self._wanted = (_DECKS_IN_ALL + decks - 1) // decks

    async def run(self) -> None:
        """It ends when the stock is full, or at a failure. A quick one is tried again."""
        started = time.ticks_ms()
        try:
            self.trouble = await self.wifi.join_once()
            while not self.trouble and self.count < self._wanted:
                self.trouble = await self._add_shoe()
                if self.trouble and time.ticks_diff(time.ticks_ms(), started) < _PATIENCE_MS:
                    await asyncio.sleep_ms(_RETRY_MS)
                    self.trouble = await self._add_shoe()
        except MemoryError:
            self.trouble = "Out of memory: there was no room to fetch a shoe."
        finally:
            self.client.close()

    async def _add_shoe(self) -> str:
        """Returns the trouble, or "" if there was none."""
        try:
            await self.fetch.run()
        except RequestError as error:
            return str(error)
        self.count += 1
        return ""


async def run(host: "Host", order_text: str) -> None:
    """It ends in a hard reset, into the game."""
    order = json.loads(order_text)
    log.enabled = order["log"]
    log.event("screen", **order.pop("screen"))
    stocking = await stock_up(host, order)
    host.reset(order["pins"], modes.STOCKED, b"" if stocking.count else stocking.trouble.encode())


async def stock_up(host: "Host", order: "dict[str, Any]") -> Stocking:
    """All of the stage's work. `punto doctor` runs this too."""
    stocking = Stocking(host, order)
    task = asyncio.create_task(stocking.run())
    await _watch(task, stocking, order["skip"])
    if task.done():
        await task  # This raises whatever it did not foresee.
    return stocking


async def _watch(task: "asyncio.Task[None]", stocking: Stocking, skip_switches: "Switches") -> None:
    """Returns when the task has ended, the time is up, or the player has skipped."""
    started = time.ticks_ms()
    readings = [True, True, True]
    while not task.done() and readings != _SKIP:
        waited_ms = time.ticks_diff(time.ticks_ms(), started)
        if waited_ms >= (_PATIENCE_MS if stocking.count else _LONGEST_MS):
            stocking.trouble = "Service too slow: no shoe came in time."
            return
        readings = readings[1:] + [len(pressed(skip_switches)) == len(skip_switches)]
        await asyncio.sleep_ms(_CHECK_MS)
