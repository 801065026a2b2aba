"""The rules. They draw nothing and wait for nothing, so a test can call them directly."""

from firmware.cards.card import suit
from firmware.money import CREDIT

RED = "Red"
BLACK = "Black"
STAKE = 10 * CREDIT  # Money is a whole number of hundredths.


def colour_of(card: int) -> str:
    return RED if suit(card) in "DH" else BLACK


def gain(guess: str, card: int) -> int:
    """What the player wins, or loses if it is negative."""
    return STAKE if guess == colour_of(card) else -STAKE
