"""Joins Wi-Fi, and fetches shoes into the reserve one after another."""

import asyncio

from micropython import const

from firmware.modules import Borrowed, load
from firmware.troubles import NO_ROOM_TO_FETCH, RequestError, Troubles, is_want_of_memory

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from firmware.cards.service import Fetch
    from firmware.host import Host
    from firmware.storage.config import Config
    from firmware.storage.saves import Saves

_DECKS_IN_ALL = const(40)  # Some 400 hands of baccarat, or 300 of blackjack.
_BREATH_MS = const(60)
_RETRY_MS = const(2000)


class Stocking:
    def __init__(self, host: "Host", order: "Config", saves: "Saves", troubles: Troubles) -> None:
        self.trouble = ""  # Why no shoe has come, if none has.
        self._host = host
        self._order = order
        self._saves = saves
        self._troubles = troubles
        self._decks: int = order["decks"]
        self._count = 0

    def percent(self) -> int:
        return min(100, 100 * self._count * self._decks // _DECKS_IN_ALL)

    async def run(self) -> None:
        """It ends when the reserve is full, or after two failures in a row."""
        with Borrowed():  # The radio keeps its link without this code.
            trouble = await self._join()
        reserve = load("firmware.cards.reserve").Reserve(
            self._order["api"], self._saves, self._decks
        )
        client = self._host.client(self._order)
        fetch = load("firmware.cards.service").Fetch(client, reserve, self._decks, _breathe)
        while not trouble and self.percent() < 100:
            trouble = await self._add_shoe(fetch)
            if trouble and not is_want_of_memory(trouble):
                await asyncio.sleep_ms(_RETRY_MS)
                trouble = await self._add_shoe(fetch)
        if not self._count:
            self.trouble = trouble

    async def _join(self) -> str:
        """This and `_add_shoe` return the trouble, or "" if there was none."""
        networks, tx_power = self._order["wifi"], self._order["tx_power"]
        wifi = load("firmware.drivers.wifi").Wifi(
            networks, self._troubles, asyncio.create_task, asyncio.Event(), tx_power
        )
        trouble: str = await wifi.join_once()
        return trouble

    async def _add_shoe(self, fetch: "Fetch") -> str:
        try:
            await fetch.run()
        except RequestError as error:
            return str(error)
        except MemoryError:
            return NO_ROOM_TO_FETCH
        self._count += 1
        return ""


async def _breathe() -> None:
    """A handshake freezes the board, so before each, give Skip time to be seen."""
    await asyncio.sleep_ms(_BREATH_MS)
