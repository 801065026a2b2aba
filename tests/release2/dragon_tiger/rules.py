"""One card goes to the Dragon and one to the Tiger. The higher wins, and aces are low."""

from firmware.cards.card import rank

DECKS = 8

# One character each, so that a shoe's results are saved as a short string.
DRAGON = "D"
TIE = "="
TIGER = "T"
NAMES = {DRAGON: "Dragon", TIE: "Tie", TIGER: "Tiger"}
PAYS = {DRAGON: 1, TIE: 8, TIGER: 1}  # So many to one.


def winner_of(dragon: int, tiger: int) -> str:
    """Suits do not count."""
    if rank(dragon) == rank(tiger):
        return TIE
    return DRAGON if rank(dragon) > rank(tiger) else TIGER


def gain(spot: str, stake: int, winner: str) -> int:
    """What a bet wins, or loses if this is negative. A tie takes half of a bet on either side."""
    if spot == winner:
        return stake * PAYS[spot]
    return -(stake // 2) if winner == TIE else -stake
