"""Keeps what matters of the card service's reply as it passes, since a whole shoe's is 95 KB."""

from micropython import const

from firmware.cards.card import LETTERS, RANKS, SUITS
from firmware.net.http import carry_on

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.cards.fetch import Fetch

_CODE_KEY = const(b'"code":"')
_FIELD_BYTES = const(11)  # The key, two letters and a quote.
_KEPT_BYTES = const(128)


def receive(reply: "Fetch") -> bool:
    """Takes in what has come. Returns whether the reply is whole."""
    return carry_on(reply, lambda piece: _scan(reply, piece))


def _scan(reply: "Fetch", piece: bytes) -> None:
    for space in b" ", b"\n", b"\r", b"\t":
        piece = piece.replace(space, b"")
    overlap = reply.last_bytes[1 - _FIELD_BYTES :]  # Too little to count a card twice.
    text = overlap + piece
    reply.first_bytes += piece[: _KEPT_BYTES - len(reply.first_bytes)]
    reply.last_bytes = (reply.last_bytes + piece[-_KEPT_BYTES:])[-_KEPT_BYTES:]
    ranks, suits, at = RANKS.encode(), SUITS.encode(), 0  # `card.parse` would intern any junk.
    while 0 <= (found := text.find(_CODE_KEY, at)) <= len(text) - _FIELD_BYTES:
        at = found + _FIELD_BYTES
        rank, suit = ranks.find(text[at - 3 : at - 2]), suits.find(text[at - 2 : at - 1])
        if reply.count < len(reply.cards) and min(rank, suit) >= 0 and text[at - 1 : at] == b'"':
            reply.cards[reply.count] = ord(LETTERS[13 * suit + rank : 13 * suit + rank + 1])
        reply.count += 1
