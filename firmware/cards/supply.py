"""With PSRAM, or in a browser: keeps a spare shoe in stock, by fetching it in the background."""

import asyncio

from micropython import const

from firmware.cards.service import Fetch
from firmware.troubles import SERVICE, WIFI, RequestError, Troubles

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable

    from firmware.cards.stock import Stock
    from firmware.drivers.wifi import Wifi
    from firmware.net.http import Client

_FIRST_RETRY_MS = const(5000)
_LONGEST_RETRY_MS = const(600_000)
_MOMENT_MS = const(20)  # Time for another task to take its turn.


class Supply:
    def __init__(
        self, new_client: "Callable[[], Client]", stock: "Stock", wifi: "Wifi", troubles: Troubles
    ) -> None:
        self.wifi = wifi
        self.between_hands = asyncio.Event()  # A request may start only while this is set.
        self.needs_changed = asyncio.Event()  # Set it when the spare shoe has been taken.
        self.fetch: Fetch | None = None  # The one that is under way, which the header shows.
        self._new_client = new_client
        self.stock = stock
        self._troubles = troubles
        self._decks = 0

    def want(self, decks: int) -> None:
        """Say what size of shoe to keep ready, or 0 for none."""
        if decks != self._decks:
            self._decks = decks
            self.needs_changed.set()

    def is_short(self) -> bool:
        """Whether there is a shoe to fetch."""
        return bool(self._decks) and not self.stock.has_shoe(self._decks)

    def is_worth_waiting_for(self) -> bool:
        """Whether a shoe is still to come, and nothing is known to stand in its way."""
        troubles = self._troubles.current
        is_hopeless = not self.wifi.networks or troubles[WIFI] or troubles[SERVICE]
        return self.is_short() and not is_hopeless

    async def run(self) -> None:
        retry_ms = _FIRST_RETRY_MS
        while True:
            await self.wifi.connected.wait()
            await self._until_between_hands()
            if not self.is_short():
                self._troubles.report(SERVICE, "")
                self.needs_changed.clear()
                await self.needs_changed.wait()
            elif not self.wifi.connected.is_set():  # The link was lost during the hand.
                continue
            elif await self._fetch_shoe():
                retry_ms = _FIRST_RETRY_MS
            else:
                await asyncio.sleep_ms(retry_ms)
                retry_ms = min(2 * retry_ms, _LONGEST_RETRY_MS)

    async def _fetch_shoe(self) -> bool:
        """Returns whether it worked. The header shows that it is under way, and how it ended."""
        client, trouble = self._new_client(), ""
        self.fetch = Fetch(client, self.stock, self._decks, self._until_between_hands)
        self._troubles.on_change()
        await asyncio.sleep_ms(_MOMENT_MS)  # The header is drawn before a handshake can freeze it.
        await self._until_between_hands()
        try:
            await self.fetch.run()
        except RequestError as error:
            trouble = str(error)
        finally:
            client.close()
            self.fetch = None
        if not trouble or self.wifi.has_link():  # With no link, the service is not to blame.
            self._troubles.report(SERVICE, trouble)
        self._troubles.on_change()
        return not trouble

    async def _until_between_hands(self) -> None:
        while not self.between_hands.is_set():  # A hand can begin before this task wakes.
            await self.between_hands.wait()
