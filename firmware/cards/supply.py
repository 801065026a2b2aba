"""Fetches the next shoe in the background, so that no hand ever waits for the network."""

import asyncio

from micropython import const

from firmware.modules import Borrowed, Parts, load
from firmware.troubles import (
    NO_ROOM_TO_FETCH,
    SERVICE,
    WIFI,
    RequestError,
    Troubles,
)

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Awaitable, Callable

    from firmware.cards.service import Fetch
    from firmware.drivers.wifi import Wifi
    from firmware.host import Host
    from firmware.storage.config import Config
    from firmware.storage.saves import Saves

_FIRST_RETRY_MS = const(5000)
_LONGEST_RETRY_MS = const(600_000)
_FIRST_GIVING_WAY_MS = const(2000)
_LONGEST_GIVING_WAY_MS = const(60_000)
_MOMENT_MS = const(20)  # Time for another task to take its turn.

FETCH_BYTES = const(13_500)  # Its code, its coroutines, and the cards that have come.
_SCREENS_BYTES = const(14_000)  # The largest of a game's parts, and a screen that it has built.


class Stock:
    """What is saved from the service: for each size of shoe, a deck's id and a spare shoe."""

    def __init__(self, api: str, saves: "Saves") -> None:
        self.api = api
        self._saves = saves
        self._has_shoe: dict[int, bool] = {}

    def deck_id(self, decks: int) -> str:
        return self._read(decks)[0]

    def has_shoe(self, decks: int) -> bool:
        """The answer is kept. Battery saver asks every second, however full the heap is then."""
        if decks not in self._has_shoe:
            self._has_shoe[decks] = bool(self._read(decks)[1])
        return self._has_shoe[decks]

    def keep(self, decks: int, deck_id: str, cards: str) -> None:
        self._write(decks, deck_id, cards)
        self._saves.commit()

    def take_shoe(self, decks: int) -> "tuple[str, str]":
        """The deck's id and the spare shoe's cards, if any. The caller commits."""
        deck_id, cards = self._read(decks)
        if cards:
            self._write(decks, deck_id, "")
        return deck_id, cards

    def _read(self, decks: int) -> "tuple[str, str]":
        """What came from another service does not count."""
        api, deck_id, cards = self._saves.get(f"supply.{decks}", ("", "", ""))
        return (deck_id, cards) if api == self.api else ("", "")

    def _write(self, decks: int, deck_id: str, cards: str) -> None:
        self._saves.put(f"supply.{decks}", (self.api, deck_id, cards))
        self._has_shoe[decks] = bool(cards)


class Supply:
    def __init__(
        self,
        host: "Host",
        config: "Config",
        stock: Stock,
        wifi: "Wifi",
        troubles: Troubles,
        parts: Parts,
        start_task: "Callable[[Awaitable[None]], asyncio.Task[None]]",
    ) -> None:
        self.stock = stock
        self.between_hands = asyncio.Event()  # A request may start only while this is set.
        self.needs_changed = asyncio.Event()  # Set it when the spare shoe has been taken.
        self.fetch: Fetch | None = None  # The one that is under way.
        self.is_fetching = False  # The header shows this, from just before a fetch.
        self.is_awaited = False  # Whether the player is watching WAIT.
        self.has_tried_reserve = False
        self._host = host
        self._config = config
        self._wifi = wifi
        self._troubles = troubles
        self._parts = parts
        self._start_task = start_task
        self._decks = 0
        self._giving_way_ms = _FIRST_GIVING_WAY_MS
        self.is_crowding = False  # Whether the fetch has the memory that the game draws with.
        self._task: asyncio.Task[None] | None = None

    def start(self, delay_ms: int = 0) -> None:
        self._task = self._start_task(self._run(delay_ms))

    def stop(self) -> None:
        if self._task:
            self._task.cancel()
        self.fetch, self.is_fetching, self.is_crowding = None, False, False

    async def give_way(self) -> None:
        """If the heap cannot hold both a fetch and the game, end the fetch, and try again later."""
        if self.is_crowding:
            self.stop()
            await asyncio.sleep_ms(_MOMENT_MS)  # The cancelled request closes its socket.
            self.start(self._giving_way_ms)
            self._giving_way_ms = min(2 * self._giving_way_ms, _LONGEST_GIVING_WAY_MS)

    def want(self, decks: int) -> None:
        """Say what size of shoe to keep ready, or 0 for none."""
        if decks != self._decks or self.is_awaited:
            self._decks = decks
            self.needs_changed.set()

    def is_short(self) -> bool:
        """Whether there is a shoe to fetch."""
        return bool(self._decks) and not self.stock.has_shoe(self._decks)

    def is_worth_waiting_for(self, decks: int) -> bool:
        """Whether a shoe is still to come, and nothing is known to stand in its way."""
        troubles = self._troubles.current
        is_hopeless = not self._wifi.networks or troubles[WIFI] or troubles[SERVICE]
        return not (is_hopeless or self._config["is_lean"] or self.stock.has_shoe(decks))

    async def _run(self, delay_ms: int) -> None:
        if delay_ms:
            await self._rest(delay_ms)
        retry_ms = _FIRST_RETRY_MS
        while True:
            await self._wifi.connected.wait()
            await self._until_between_hands()
            if not self.is_short():
                self._troubles.report(SERVICE, "")
                self.needs_changed.clear()
                await self.needs_changed.wait()
            elif not self._wifi.connected.is_set():  # The link was lost during the hand.
                continue
            elif self._parts.make_room(FETCH_BYTES) < FETCH_BYTES and not self.is_awaited:
                await self._rest(_FIRST_RETRY_MS)  # A page of the menu has the memory.
            elif await self._fetch_shoe():
                retry_ms, self._giving_way_ms = _FIRST_RETRY_MS, _FIRST_GIVING_WAY_MS
            else:
                await asyncio.sleep_ms(retry_ms)
                retry_ms = min(2 * retry_ms, _LONGEST_RETRY_MS)

    async def _rest(self, ms: int) -> None:
        """Wait this long, or until a shoe is needed."""
        self.needs_changed.clear()
        try:
            await asyncio.wait_for_ms(self.needs_changed.wait(), ms)
        except asyncio.TimeoutError:
            pass

    async def _fetch_shoe(self) -> bool:
        """Returns whether it worked. The header shows that it is under way, and how it ended."""
        self.is_fetching = True
        self._troubles.on_change()
        await asyncio.sleep_ms(_MOMENT_MS)  # The header is drawn now, while there is room for that.
        await self._until_between_hands()
        trouble = ""
        try:
            room = FETCH_BYTES + _SCREENS_BYTES
            self.is_crowding = self._parts.make_room(room) < room
            self._parts.pack_tightly(True)
            self.fetch = self._new_fetch()
            await self.fetch.run()
        except RequestError as error:
            trouble = str(error)
        except MemoryError:
            trouble = NO_ROOM_TO_FETCH
        finally:
            self._parts.pack_tightly(False)
        is_passing = trouble == NO_ROOM_TO_FETCH and self.is_crowding and not self.is_awaited
        self.fetch, self.is_fetching, self.is_crowding = None, False, False
        # With no link, the service is not to blame. And memory may be found before it matters.
        if not trouble or (self._wifi.has_link() and not is_passing):
            self._troubles.report(SERVICE, trouble)
        self._troubles.on_change()
        return not trouble

    def _new_fetch(self) -> "Fetch":
        """The code of a fetch stays in memory for as long as this object does, and no longer."""
        with Borrowed():
            client = self._host.client(self._config)
            fetch: Fetch = load("firmware.cards.service").Fetch(
                client, self.stock, self._decks, self._until_between_hands
            )
            return fetch

    async def _until_between_hands(self) -> None:
        while not self.between_hands.is_set():  # A hand can begin before this task wakes.
            await self.between_hands.wait()
