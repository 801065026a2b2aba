"""Keeps the next shoe ready, so that no hand ever waits for the network."""

import asyncio

from micropython import const

from firmware.cards.shoe import Shoe
from firmware.modules import Borrowed
from firmware.troubles import SERVICE, Troubles

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.cards.fetch import Fetch
    from firmware.drivers.wifi import Wifi
    from firmware.storage.config import Config
    from firmware.storage.saves import Saves

_FIRST_RETRY_MS = const(5000)
_LONGEST_RETRY_MS = const(600_000)


class Supply:
    def __init__(self, config: "Config", saves: "Saves", wifi: "Wifi", troubles: Troubles) -> None:
        self.config = config
        self.between_hands = asyncio.Event()  # A request may start only while this is set.
        self.fetch: Fetch | None = None
        self.saves = saves
        self.wifi = wifi
        self._troubles = troubles
        self._decks = 0
        self.check_stock = asyncio.Event()

    def want(self, decks: int) -> None:
        """Say what size of shoe to keep ready; 0 for none."""
        if decks != self._decks:
            self._decks = decks
            self.check_stock.set()

    def is_ready(self, decks: int) -> bool:
        return bool(self.stock(decks)[1])

    def may_keep(self, shoe: Shoe, decks: int) -> bool:
        """Whether the next hand comes from this shoe too."""
        if not shoe.left() or shoe.api not in ("", self.config["api"]):
            return False
        if shoe.position:
            return True
        return shoe.decks() == decks and bool(shoe.api or not self.is_ready(decks))

    def stock(self, decks: int) -> "tuple[str, str]":
        """The saved deck id and the next shoe's cards. Another service's do not count."""
        api, deck_id, cards = self.saves.get(f"supply.{decks}", ("", "", ""))
        return (deck_id, cards) if api == self.config["api"] else ("", "")

    def restock(self, decks: int, deck_id: str, cards: str = "") -> None:
        """The caller commits."""
        self.saves.put(f"supply.{decks}", (self.config["api"], deck_id, cards))

    async def until_between_hands(self) -> None:
        while not self.between_hands.is_set():  # A hand can begin before this task wakes.
            await self.between_hands.wait()

    async def run(self) -> None:
        retry_ms = _FIRST_RETRY_MS
        while True:
            await self.wifi.connected.wait()
            await self.until_between_hands()
            if not self._decks or self.is_ready(self._decks):
                self._troubles.report(SERVICE, "")
                self.check_stock.clear()
                await self.check_stock.wait()
            elif not self.wifi.connected.is_set():
                continue
            elif await self._fetch():
                retry_ms = _FIRST_RETRY_MS
            else:
                await asyncio.sleep_ms(retry_ms)
                retry_ms = min(2 * retry_ms, _LONGEST_RETRY_MS)

    async def _fetch(self) -> bool:
        try:
            with Borrowed() as loan:
                from firmware.cards import fetch

                loan.detach()
                self.fetch = fetch.Fetch()
                self._troubles.on_change()
                trouble = await self.fetch.run(self, self._decks)
        except MemoryError:
            trouble = "Out of memory: there was no room to fetch a shoe."
        self.fetch = None
        if self.wifi.connected.is_set() or not trouble:  # Else the service is not to blame.
            self._troubles.report(SERVICE, trouble)
        self._troubles.on_change()
        return not trouble
