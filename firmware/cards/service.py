"""The card service's API, as Punto uses it: shuffle a deck, draw all of it, and check the cards."""

import asyncio
import json

from micropython import const

from firmware.cards.card import LETTERS, RANKS, SUITS, code
from firmware.cards.deck_id import is_deck_id
from firmware.troubles import DroppedError, RequestError

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Awaitable, Callable
    from typing import Protocol

    from firmware.net.http import Client

    class Store(Protocol):
        """Where a fetch keeps the deck's id, and puts its shoes."""

        api: str

        def deck_id(self, decks: int) -> str: ...

        def keep_deck(self, decks: int, deck_id: str) -> None: ...

        def add(self, decks: int, deck_id: str, cards: str) -> None: ...


_SHUFFLE_MS = const(20_000)
_DRAW_MS = const(100_000)
_PAGE_BYTES = const(24_000)  # Enough for an error page, so that its status can be named.
_BYTES_PER_CARD = const(600)  # About 230 as the service writes it, and more if it is indented.
_CODE_KEY = const(b'"code":"')
_FIELD_BYTES = const(11)  # The key, a card's two letters and the closing quote.
_KEPT_BYTES = const(128)


class _DeckGoneError(Exception):
    """The service forgets a deck that has not been used for two weeks."""


class Scanner:
    """Keeps what matters of a reply as it passes, since a whole shoe's reply is 95 KB.

    That is the cards, and both ends of the body, where the other fields are. Spaces are dropped.
    """

    def __init__(self, cards_wanted: int) -> None:
        self.head = b""
        self.tail = b""
        self.count = 0  # How many cards the reply has named, which can be more than were wanted.
        self.cards = bytearray(cards_wanted)  # One of `card.LETTERS` each, or 0 for a wrong code.

    def take(self, piece: bytes) -> None:
        for space in b" ", b"\n", b"\r", b"\t":
            piece = piece.replace(space, b"")
        # A field can be split between two pieces. The overlap is too short to hold a whole one,
        # so no card is counted twice.
        text = self.tail[1 - _FIELD_BYTES :] + piece
        self.head += piece[: _KEPT_BYTES - len(self.head)]
        self.tail = (self.tail + piece[-_KEPT_BYTES:])[-_KEPT_BYTES:]
        end = 0
        while 0 <= (start := text.find(_CODE_KEY, end)) <= len(text) - _FIELD_BYTES:
            end = start + _FIELD_BYTES
            if self.count < len(self.cards):
                self.cards[self.count] = _letter_for(text[end - 3 : end])
            self.count += 1

    def has(self, field: bytes) -> bool:
        return field in self.head + self.tail


def _letter_for(code: bytes) -> int:
    """`code` ends with its quote. It stays as bytes, since a reply can hold any junk."""
    rank, suit = RANKS.encode().find(code[:1]), SUITS.encode().find(code[1:2])
    if rank < 0 or suit < 0 or code[2:] != b'"':
        return 0
    return LETTERS.encode()[13 * suit + rank]


class Fetch:
    """Fetches shoes of one size. Whoever gives it the client closes that afterwards."""

    def __init__(
        self,
        client: "Client",
        stock: "Store",
        decks: int,
        quiet_moment: "Callable[[], Awaitable[None]]",
    ) -> None:
        """A TLS handshake or a save freezes the board, so each waits for a `quiet_moment`."""
        self._client = client
        self._stock = stock
        self._decks = decks
        self._size = 52 * decks
        self._quiet_moment = quiet_moment
        self._reply = Scanner(0)

    def percent(self) -> int:
        """How much of the shoe has come."""
        return min(100, 100 * self._reply.count // self._size)

    async def run(self) -> None:
        """Put a shoe in stock, or raise RequestError.

        A draw that is lost has still used up the deck, so every attempt begins with a shuffle.
        """
        await self._client.prepare()
        has_expired = False
        while True:
            try:
                deck_id = await self._shuffle(self._stock.deck_id(self._decks))
                await self._keep(deck_id)
                cards = await self._draw(deck_id)
                await self._keep(deck_id, cards)
                return
            except DroppedError:
                pass  # The client connects again, and keeps no connection from now on.
            except _DeckGoneError:
                await self._keep("")
                if has_expired:
                    raise RequestError("Deck expired: the service keeps forgetting it.")
                has_expired = True

    async def _shuffle(self, saved_id: str) -> str:
        """Shuffle the saved deck, or a new one if there is none. Returns its id."""
        has_deck = is_deck_id(saved_id)
        path = f"{saved_id}/shuffle/" if has_deck else f"new/shuffle/?deck_count={self._decks}"
        reply = await self._ask(path, 0, _SHUFFLE_MS)
        try:
            fields = json.loads(reply.head)
            deck_id, remaining = fields["deck_id"], fields["remaining"]
        except (ValueError, KeyError, TypeError, RuntimeError):
            raise RequestError("Bad reply: the answer to a shuffle was broken.")
        if not is_deck_id(deck_id) or (has_deck and deck_id != saved_id):
            raise RequestError("Bad reply: it had an invalid deck id.")
        if remaining != self._size:
            raise RequestError("Wrong cards: the shuffled deck is not the right size.")
        return str(deck_id)

    async def _draw(self, deck_id: str) -> str:
        """Draw the whole deck. It is good only if it holds each of the 52 cards equally often."""
        size = self._size
        reply = await self._ask(f"{deck_id}/draw/?count={size}", size, _DRAW_MS)
        if not (reply.has(f'"deck_id":"{deck_id}"'.encode()) and reply.tail.endswith(b"}")):
            raise RequestError("Bad reply: the answer to a draw was broken.")
        if reply.count < size:
            raise RequestError(f"Wrong cards: the service sent only {reply.count} of {size}.")
        if reply.count > size:
            raise RequestError("Wrong cards: the service sent too many.")
        if not all(reply.cards):
            raise RequestError("Wrong cards: the service sent an unknown card.")
        cards = reply.cards.decode()
        for card in range(52):
            if cards.count(LETTERS[card : card + 1]) > self._decks:
                raise RequestError(f"Wrong cards: the service sent too many of {code(card)}.")
        return cards

    async def _ask(self, path: str, cards: int, timeout_ms: int) -> Scanner:
        """Make one request. Returns its reply only if the service says that it succeeded."""
        await self._quiet_moment()
        reply = self._reply = Scanner(cards)
        url = f"{self._stock.api}/api/deck/{path}"
        request = self._client.get(url, reply.take, _PAGE_BYTES + cards * _BYTES_PER_CARD)
        try:
            status: int = await asyncio.wait_for_ms(request, timeout_ms)
        except asyncio.TimeoutError:
            raise RequestError("Service too slow: the request timed out.")
        if status == 404 and reply.has(b"DeckIDdoesnotexist"):
            raise _DeckGoneError
        if 300 <= status < 400:
            raise RequestError(f"Service redirects: HTTP {status}. Is there a Wi-Fi login page?")
        if status != 200:
            raise RequestError(f"Service error: it answered HTTP {status}.")
        if not reply.head.startswith(b"{"):
            raise RequestError(
                "Not the card service: a web page came back. Is there a Wi-Fi login page?"
            )
        if not reply.has(b'"success":true'):
            raise RequestError(
                "Service said no: the request failed, or somebody else drew from the deck."
            )
        return reply

    async def _keep(self, deck_id: str, cards: str = "") -> None:
        await self._quiet_moment()
        self._stock.keep_deck(self._decks, deck_id)
        if cards:
            self._stock.add(self._decks, deck_id, cards)
