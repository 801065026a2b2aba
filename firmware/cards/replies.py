"""Judges the card service's replies, and stocks what is good."""

import json

from firmware.cards.card import LETTERS, RANKS, SUITS
from firmware.cards.deck_id import is_deck_id

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.cards.fetch import Next
    from firmware.cards.supply import Fetch, Supply


def take(supply: "Supply", reply: "Fetch") -> "Next":
    """A step of the fetch, like those of `fetch.advance`."""
    reply.has_reply = False
    if reply.status == 404 and b"DeckIDdoesnotexist" in reply.start:
        supply.restock(reply.decks, "")
        if reply.has_lost_a_deck:
            return "Deck expired: the service keeps forgetting it."
        reply.has_lost_a_deck, reply.is_shuffled = True, False
        return supply.pause_in_play()
    if 300 <= reply.status < 400:
        return f"Service redirects: HTTP {reply.status}. Is there a Wi-Fi login page?"
    if reply.status != 200:
        return f"Service error: it answered HTTP {reply.status}."
    if not reply.start.startswith(b"{"):
        return "Not the card service: a web page came back. Is there a Wi-Fi login page?"
    if b'"success":true' not in reply.start + reply.end:
        return "Service said no: the request failed, or somebody else drew from the deck."
    return _take_draw(supply, reply) if reply.is_shuffled else _take_shuffle(supply, reply)


def _take_shuffle(supply: "Supply", reply: "Fetch") -> "Next":
    try:
        fields = json.loads(reply.start)
        deck_id, remaining = fields["deck_id"], fields["remaining"]
    except (ValueError, KeyError, TypeError, RuntimeError):
        return "Bad reply: the answer to a shuffle was broken."
    if not is_deck_id(deck_id) or reply.deck_id not in ("", deck_id):
        return "Bad reply: it had an invalid deck id."
    if remaining != 52 * reply.decks:
        return "Wrong cards: the shuffled deck is not the right size."
    supply.restock(reply.decks, deck_id)
    reply.is_shuffled = True
    return supply.pause_in_play()


def _take_draw(supply: "Supply", reply: "Fetch") -> str:
    """A shoe is good only if it holds each of the 52 cards equally often."""
    size, codes = 52 * reply.decks, reply.codes
    has_id = f'"deck_id":"{reply.deck_id}"'.encode() in reply.start + reply.end
    if not has_id or reply.end[-1:] != b"}":
        return "Bad reply: the answer to a draw was broken."
    if reply.count < size:
        return f"Wrong cards: the service sent only {reply.count} of {size}."
    if reply.count > size:
        return "Wrong cards: the service sent too many."
    ranks, suits, letters = RANKS.encode(), SUITS.encode(), LETTERS.encode()
    copies = bytearray(52)
    for at in range(size):
        rank, suit = ranks.find(bytes((codes[2 * at],))), suits.find(bytes((codes[2 * at + 1],)))
        if rank < 0 or suit < 0:
            return "Wrong cards: the service sent an unknown card."
        card = 13 * suit + rank
        copies[card] += 1
        if copies[card] > reply.decks:
            return f"Wrong cards: the service sent too many of {RANKS[rank]}{SUITS[suit]}."
        codes[at] = letters[card]  # Over codes that have been read, to save a second buffer.
    supply.restock(reply.decks, reply.deck_id, codes[:size].decode())
    return ""
