"""Goes online one step at a time, with the fetching stage's own code and no more heap than that."""

import asyncio
import time

from firmware.app import read_settings
from firmware.drivers import chip
from firmware.host import Host
from firmware.modules import Borrowed
from firmware.troubles import RequestError, Troubles

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_DECKS = 8
_HANDSHAKE_MS = 20_000
_PAGE_BYTES = 24_000


class Online:
    """Each step needs those before it, and raises RequestError if it fails."""

    def __init__(self, host: "Host | None") -> None:
        host = host or Host()
        chip.reserve_radio()
        with Borrowed():  # The config's reader and the stage do not both fit beside TLS.
            config, networks, _ = read_settings(host)
        self._settings: dict[str, Any] = dict(config, wifi=networks)

        from firmware.cards.stage import Stocking
        from firmware.cards.stock import Stock
        from firmware.storage.saves import Saves

        unsaved = Saves({}, Troubles(lambda: None), locked_because="this is only a check.")
        self._stocking = Stocking(host, self._settings, Stock(config["api"], unsaved), _DECKS)

    def describe(self) -> "tuple[int, str, bool]":
        """How many networks it knows, the service's URL, and whether it checks certificates."""
        return len(self._settings["wifi"]), self._settings["api"], self._settings["verify"]

    async def join(self) -> str:
        """Returns the network's name."""
        wifi = self._stocking.wifi
        if trouble := await wifi.join_once():
            wifi.switch_off()
            raise RequestError(trouble)
        return wifi.ssid

    async def set_clock(self) -> "tuple[int, ...]":
        """This looks up the service's address too. Returns the date and time, in UTC."""
        await self._stocking.client.prepare()
        return tuple(time.gmtime()[:5])

    async def shake_hands(self) -> None:
        """Any answer at all shows that the certificate was accepted."""
        url = self._settings["api"] + "/api/deck/"
        request = self._stocking.client.get(url, lambda piece: None, _PAGE_BYTES)
        try:
            await asyncio.wait_for_ms(request, _HANDSHAKE_MS)
        except asyncio.TimeoutError:
            raise RequestError("Service too slow: the request timed out.")

    async def fetch(self) -> int:
        """Fetch one shoe from a new deck. Returns the milliseconds that it took."""
        started = time.ticks_ms()
        try:
            await self._stocking.fetch.run()
        finally:
            self._stocking.client.close()
        return time.ticks_diff(time.ticks_ms(), started)
