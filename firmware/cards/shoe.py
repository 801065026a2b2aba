"""A shoe is a fixed order of cards, and a position in it."""

from firmware.cards.card import LETTERS


class Shoe:
    def __init__(
        self, cards: str, number: int, api: str = "", deck_id: str = "", position: int = 0
    ) -> None:
        self.cards = cards  # One of `card.LETTERS` each.
        self.number = number  # Counts a game's shoes from 1.
        self.api = api  # The service that shuffled it, or "" if the device did.
        self.deck_id = deck_id
        self.position = position

    def decks(self) -> int:
        return len(self.cards) // 52

    def left(self) -> int:
        return len(self.cards) - self.position

    def card_at(self, position: int) -> int:
        return LETTERS.index(self.cards[position : position + 1])  # Indexing would intern it.

    def draw(self) -> int:
        self.position += 1
        return self.card_at(self.position - 1)

    def discard(self) -> None:
        """Give up what is left, so that the next hand gets a new shoe."""
        self.position = len(self.cards)

    def to_save(self) -> "list[object]":
        return [self.cards, self.number, self.api, self.deck_id, self.position]
