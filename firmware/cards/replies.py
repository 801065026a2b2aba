"""Judges the card service's replies, and stocks what is good."""

import json

from firmware.cards.card import LETTERS, code
from firmware.cards.deck_id import is_deck_id

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.cards.fetch import Fetch
    from firmware.cards.supply import Supply


def take(supply: "Supply", reply: "Fetch") -> "str | None":
    """Returns what is wrong, or "" once a shoe is stocked, or None for another request."""
    if reply.status == 404 and b"DeckIDdoesnotexist" in reply.first_bytes:
        supply.restock(reply.decks, "")
        if reply.has_lost_a_deck:
            return "Deck expired: the service keeps forgetting it."
        reply.has_lost_a_deck, reply.is_shuffled = True, False
        return None
    if 300 <= reply.status < 400:
        return f"Service redirects: HTTP {reply.status}. Is there a Wi-Fi login page?"
    if reply.status != 200:
        return f"Service error: it answered HTTP {reply.status}."
    if not reply.first_bytes.startswith(b"{"):
        return "Not the card service: a web page came back. Is there a Wi-Fi login page?"
    if b'"success":true' not in reply.first_bytes + reply.last_bytes:
        return "Service said no: the request failed, or somebody else drew from the deck."
    return _take_draw(supply, reply) if reply.is_shuffled else _take_shuffle(supply, reply)


def _take_shuffle(supply: "Supply", reply: "Fetch") -> "str | None":
    try:
        fields = json.loads(reply.first_bytes)
        deck_id, remaining = fields["deck_id"], fields["remaining"]
    except (ValueError, KeyError, TypeError, RuntimeError):
        return "Bad reply: the answer to a shuffle was broken."
    if not is_deck_id(deck_id) or reply.deck_id not in ("", deck_id):
        return "Bad reply: it had an invalid deck id."
    if remaining != 52 * reply.decks:
        return "Wrong cards: the shuffled deck is not the right size."
    supply.restock(reply.decks, deck_id)
    reply.is_shuffled = True
    return None


def _take_draw(supply: "Supply", reply: "Fetch") -> str:
    """A shoe is good only if it holds each of the 52 cards equally often."""
    size = 52 * reply.decks
    has_id = f'"deck_id":"{reply.deck_id}"'.encode() in reply.first_bytes + reply.last_bytes
    if not has_id or reply.last_bytes[-1:] != b"}":
        return "Bad reply: the answer to a draw was broken."
    if reply.count < size:
        return f"Wrong cards: the service sent only {reply.count} of {size}."
    if reply.count > size:
        return "Wrong cards: the service sent too many."
    if not all(reply.cards):
        return "Wrong cards: the service sent an unknown card."
    cards = reply.cards.decode()
    for card in range(52):
        if cards.count(LETTERS[card : card + 1]) > reply.decks:
            return f"Wrong cards: the service sent too many of {code(card)}."
    supply.restock(reply.decks, reply.deck_id, cards)
    return ""
