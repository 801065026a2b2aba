"""What a blackjack hand is worth."""

from firmware.cards.card import rank

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence


def points(card: int) -> int:
    """2 to 10, or 11 for an ace."""
    number = rank(card)
    return 11 if number == 1 else min(number, 10)


def value(cards: "Sequence[int]") -> tuple[int, bool]:
    """The best total, and whether it is soft: whether an ace in it still counts 11."""
    total = high_aces = 0
    for card in cards:
        worth = points(card)
        total += worth
        if worth == 11:
            high_aces += 1
    while total > 21 and high_aces:
        total -= 10
        high_aces -= 1
    return total, high_aces > 0


def is_natural(cards: "Sequence[int]") -> bool:
    """Whether these are two cards that make 21."""
    return len(cards) == 2 and value(cards)[0] == 21
