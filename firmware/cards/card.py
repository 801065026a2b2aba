"""A card is a number from 0 to 51: thirteen ranks, ace first, in each of four suits."""

RANKS = "A234567890JQK"  # As the card service writes them: "0" is the ten.
SUITS = "SDCH"
LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"  # One a card, for saves.


def rank(card: int) -> int:
    """1 for an ace, up to 13 for a king."""
    return card % 13 + 1


def suit(card: int) -> str:
    return SUITS[card // 13]


def code(card: int) -> str:
    """The service's name for a card, such as "0H" for the ten of hearts."""
    return RANKS[card % 13] + SUITS[card // 13]


def parse(text: str) -> int:
    """The card with this code."""
    if len(text) != 2 or text[0] not in RANKS or text[1] not in SUITS:
        raise ValueError("not a card: " + text)
    return SUITS.index(text[1]) * 13 + RANKS.index(text[0])


def in_words(card: int) -> str:
    """Its rank as a dealer would say it: "an ace", "a 7", "an 8" or "a king"."""
    name = {1: "ace", 11: "jack", 12: "queen", 13: "king"}.get(rank(card), str(rank(card)))
    return ("an " if name in ("ace", "8") else "a ") + name
