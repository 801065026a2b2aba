"""A shoe is a fixed order of cards, and a position in it."""

import os

from firmware.cards.card import LETTERS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any


class Shoe:
    def __init__(
        self,
        cards: str,
        number: int,
        api: str = "",
        deck_id: str = "",
        position: int = 0,
        is_reshuffled: bool = False,
    ) -> None:
        self.cards = cards  # One of `card.LETTERS` each.
        self.number = number  # Counts a game's shoes from 1.
        self.api = api  # The service that shuffled it, or "" if the device did.
        self.deck_id = deck_id
        self.position = position
        self.is_reshuffled = is_reshuffled  # Whether its game has called `shuffle`.
        self.out = 0  # Cards past the position that a game has burnt, or laid on the table.

    def decks(self) -> int:
        return len(self.cards) // 52

    def left(self) -> int:
        return len(self.cards) - self.position

    def inside(self) -> int:
        """How many cards the player would count in it, which is what the shell shows."""
        return max(0, self.left() - self.out)

    def card_at(self, position: int) -> int:
        # A slice, because MicroPython keeps for good every character that is taken by an index.
        return LETTERS.index(self.cards[position : position + 1])

    def draw(self) -> int:
        self.position += 1
        return self.card_at(self.position - 1)

    def discard(self) -> None:
        """Give up what is left, so that the next hand gets a new shoe."""
        self.position = len(self.cards)

    def shuffle(self) -> None:
        """Put every card back, and shuffle them on the device."""
        if self.position:
            self.number += 1
        self.cards, self.api, self.deck_id = shuffled(self.decks()), "", ""
        self.position = self.out = 0
        self.is_reshuffled = True

    def to_save(self) -> "list[object]":
        saved = [self.cards, self.number, self.api, self.deck_id, self.position]
        return saved + [True] if self.is_reshuffled else saved

    def restore(self, saved: "list[Any]") -> None:
        """Become again the shoe that `to_save` described."""
        self.cards, self.number, self.api, self.deck_id, self.position = saved[:5]
        self.is_reshuffled = len(saved) > 5


def shuffled(decks: int, random_bytes: "Callable[[int], bytes]" = os.urandom) -> str:
    """The device's own shuffle: Fisher-Yates, in which every order is equally likely."""
    cards = bytearray(LETTERS.encode() * decks)
    for last in range(len(cards) - 1, 0, -1):
        choices = last + 1
        fair_limit = 65536 - 65536 % choices  # Numbers from here up would favour low picks.
        while (number := int.from_bytes(random_bytes(2), "big")) >= fair_limit:
            pass
        pick = number % choices
        cards[last], cards[pick] = cards[pick], cards[last]
    return cards.decode()
