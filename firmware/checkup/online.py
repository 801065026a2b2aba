"""Goes online one step at a time, with the code that the game uses."""

import asyncio
import time

from micropython import const

from firmware.cards.service import Fetch
from firmware.cards.supply import Stock
from firmware.drivers.wifi import Wifi
from firmware.host import Host
from firmware.storage import config, networks
from firmware.storage.saves import Saves
from firmware.troubles import WIFI, RequestError, Troubles

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

_DECKS = 8
_HANDSHAKE_MS = 20_000
_PAGE_BYTES = 24_000


class Online:
    """Each step needs those before it, and raises RequestError if it fails."""

    def __init__(self, host: "Host | None") -> None:
        host = host or Host()
        self._config, _ = config.load(host.settings)
        saved, _ = networks.load()
        self._config["wifi"] = saved + self._config["wifi"]
        self._client = host.client(self._config)
        self._troubles = Troubles(lambda: None)

    def describe(self) -> "tuple[int, str, bool]":
        """How many networks it knows, the service's URL, and whether it checks certificates."""
        return len(self._config["wifi"]), self._config["api"], self._config["verify"]

    async def join(self) -> str:
        """Returns the network's name."""
        known, tx_power = self._config["wifi"], self._config["tx_power"]
        start_task: Any = asyncio.create_task
        wifi = Wifi(known, self._troubles, start_task, asyncio.Event(), tx_power)
        wifi.start()
        while not wifi.connected.is_set():
            if self._troubles.current[WIFI]:
                wifi.stop()
                raise RequestError(self._troubles.current[WIFI])
            await asyncio.sleep_ms(100)
        return wifi.ssid

    async def set_clock(self) -> "tuple[int, ...]":
        """This looks up the service's address too. Returns the date and time, in UTC."""
        await self._client.prepare()
        return tuple(time.gmtime()[:5])

    async def shake_hands(self) -> None:
        """Any answer at all shows that the certificate was accepted."""
        url = self._config["api"] + "/api/deck/"
        request = self._client.get(url, lambda piece: None, _PAGE_BYTES)
        try:
            await asyncio.wait_for_ms(request, _HANDSHAKE_MS)
        except asyncio.TimeoutError:
            raise RequestError("Service too slow: the request timed out.")

    async def fetch(self) -> int:
        """Fetch one shoe from a new deck. Returns the milliseconds that it took."""
        unsaved = Saves({}, self._troubles, locked_because="this is only a check.")
        stock = Stock(self._config["api"], unsaved)
        started = time.ticks_ms()
        await Fetch(self._client, stock, _DECKS, lambda: asyncio.sleep_ms(0)).run()
        return time.ticks_diff(time.ticks_ms(), started)
