"""Whether the service's decks behave as the firmware needs."""

import time
from collections import Counter

from firmware.cards import card
from firmware.cards.deck_id import is_deck_id
from punto.doctor.client import NO_SUCH_DECK, Client
from punto.doctor.failures import CheckError, quote

_DECKS = 8
_CODES = [card.code(number) for number in range(52)]
_SHOE_SIZE = _DECKS * len(_CODES)


class DeckChecks:
    """Each public method is a check: it says what it saw, or raises."""

    def __init__(self, client: Client) -> None:
        self._client = client
        self._deck_id = ""
        self._last_shoe: list[str] = []

    def new_deck(self) -> str:
        deck_id = self._client.get_success(f"new/shuffle/?deck_count={_DECKS}").get("deck_id")
        if not is_deck_id(deck_id):
            raise CheckError(f"the deck_id is {quote(deck_id)}, not 12 characters of a-z and 0-9")
        self._deck_id = str(deck_id)
        return f"deck_id {deck_id}"

    def shuffle(self) -> str:
        self._client.get_success(f"{self._deck_id}/shuffle/")
        return "the same deck_id serves again"

    def draw_shoe(self) -> str:
        started = time.monotonic()
        reply = self._client.get_success(f"{self._deck_id}/draw/?count={_SHOE_SIZE}", _SHOE_SIZE)
        shoe = _whole_shoe(reply.get("cards"))
        if shoe == self._last_shoe:
            raise CheckError("the same order as the first shoe: is something caching replies?")
        self._last_shoe = shoe
        return f"{len(shoe)} cards, {_DECKS} of each, in {time.monotonic() - started:.1f} s"

    def expired_deck(self) -> str:
        status, body = self._client.get("zzzzzzzzzzzz/shuffle/")
        if status != 404 or NO_SUCH_DECK.encode() not in body:
            raise CheckError(
                f"status {status} with {quote(body)}, not a 404 that says {NO_SUCH_DECK!r}: "
                "a board would never replace its deck"
            )
        return "an unknown deck_id gets the 404 that makes a board start a new deck"


def _whole_shoe(cards: object) -> list[str]:
    if not isinstance(cards, list):
        raise CheckError("the reply has no list of cards")
    shoe = [str(each.get("code")) if isinstance(each, dict) else "" for each in cards]
    if len(shoe) != _SHOE_SIZE:
        raise CheckError(f"{len(shoe)} cards, not {_SHOE_SIZE}")
    counts = Counter(shoe)
    for code in counts:
        if code not in _CODES:
            raise CheckError(f"{quote(code)} is not a card's code")
    [(code, count)] = counts.most_common(1)
    if count != _DECKS:
        raise CheckError(f"{code} comes {count} times, not {_DECKS}")
    return shoe
