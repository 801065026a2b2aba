"""The three requests that Punto makes of deckofcardsapi.com."""

import json

from micropython import const

from firmware.net.errors import NetError
from firmware.net.http import Server

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

_SHUFFLE_MS = const(20_000)
_DRAW_MS = const(100_000)
_SHORT_REPLY_BYTES = const(256)
_BYTES_PER_CARD = const(600)  # About 230 as the service writes it, more if something indents it.
_CODE_KEY = const(b'"code":"')
_OVERLAP = const(32)


class DeckGoneError(NetError):
    pass


def is_deck_id(text: object) -> bool:
    """Only such an id goes into a URL. The id "new", for one, would deal from a fresh deck."""
    return (
        isinstance(text, str)
        and len(text) == 12
        and all("a" <= character <= "z" or "0" <= character <= "9" for character in text)
    )


async def shuffle(server: Server, deck_id: "str | None", decks: int) -> str:
    """Put every card back and shuffle. With no id, make a deck. Returns its id."""
    path = f"{deck_id}/shuffle/" if deck_id else f"new/shuffle/?deck_count={decks}"
    body = _Body()
    await _get(server, path, body, 0, _SHUFFLE_MS)
    try:
        reply = json.loads(body.start)
        new_id, remaining = reply["deck_id"], reply["remaining"]
    except (ValueError, KeyError, TypeError, RuntimeError):
        raise NetError("Bad reply: the answer to a shuffle was broken.")
    if not is_deck_id(new_id) or (deck_id and new_id != deck_id):
        raise NetError("Bad reply: it had an invalid deck id.")
    if remaining != 52 * decks:
        raise NetError("Wrong cards: the shuffled deck is not the right size.")
    return str(new_id)


async def draw(server: Server, deck_id: str, count: int, take: "Callable[[str], None]") -> None:
    """Call `take` with each card's code. A failed draw has used up its cards: shuffle again."""
    body = _Body(take, f'"deck_id":"{deck_id}"'.encode())
    await _get(server, f"{deck_id}/draw/?count={count}", body, count, _DRAW_MS)
    if not (body.has_id and body.end.endswith(b"}")):
        raise NetError("Bad reply: the answer to a draw was broken.")


class _Body:
    """Picks what matters out of a reply as it passes, since a whole shoe's is 95 KB."""

    def __init__(self, take: "Callable[[str], None] | None" = None, id_field: bytes = b"") -> None:
        self.start = self.end = b""
        self.succeeded = self.has_id = False
        self._take = take
        self._id_field = id_field
        self._unscanned = b""

    def feed(self, piece: bytes) -> None:
        piece = b"".join(piece.split())  # Nothing that we look for has a space in it.
        if len(self.start) < _SHORT_REPLY_BYTES:
            self.start += piece[:_SHORT_REPLY_BYTES]
        recent = self.end + piece
        self.end = recent[-_OVERLAP:]
        self.succeeded |= b'"success":true' in recent
        self.has_id |= self._id_field in recent
        if self._take:
            self._scan(self._unscanned + piece, self._take)

    def _scan(self, text: bytes, take: "Callable[[str], None]") -> None:
        field_size = len(_CODE_KEY) + 3
        at = 0
        while 0 <= (found := text.find(_CODE_KEY, at)) <= len(text) - field_size:
            at = found + field_size
            take(chr(text[at - 3]) + chr(text[at - 2]) if text[at - 1] == ord('"') else "")
        self._unscanned = text[max(at, len(text) - field_size) :]


async def _get(server: Server, path: str, body: _Body, cards: int, timeout_ms: int) -> None:
    limit = 16_384 + cards * _BYTES_PER_CARD  # Enough for an error page, so as to name its status.
    status = await server.get("/api/deck/" + path, body.feed, limit, timeout_ms)
    if status == 404 and b"DeckIDdoesnotexist" in body.start:
        raise DeckGoneError("Deck expired: the service keeps forgetting it.")
    if 300 <= status < 400:
        raise NetError(f"Service redirects: HTTP {status}. Is there a Wi-Fi login page?")
    if status != 200:
        raise NetError(f"Service error: it answered HTTP {status}.")
    if not body.start.startswith(b"{"):
        raise NetError("Not the card service: a web page came back. Is there a Wi-Fi login page?")
    if not body.succeeded:
        raise NetError("Service said no: the request failed, or somebody else drew from the deck.")
