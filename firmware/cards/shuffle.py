"""The device's own shuffle, for when the service has no shoe for it."""

import os

from firmware.cards.card import LETTERS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable


def shuffled(decks: int, random_bytes: "Callable[[int], bytes]" = os.urandom) -> str:
    """A Fisher-Yates shuffle in which every order is equally likely."""
    cards = bytearray(LETTERS.encode() * decks)
    for last in range(len(cards) - 1, 0, -1):
        choices = last + 1
        fair_limit = 65536 - 65536 % choices  # Numbers from here up would favour low picks.
        while (number := int.from_bytes(random_bytes(2), "big")) >= fair_limit:
            pass
        pick = number % choices
        cards[last], cards[pick] = cards[pick], cards[last]
    return cards.decode()
