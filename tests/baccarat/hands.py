"""Hands to stack a shoe with, in the order dealt, and a device that is in the middle of a shoe."""

from firmware.cards import card
from punto.testing.saves import write_save

PLAYER_NATURAL = "4S 2H 5D 3C"  # 9 to 5.
BANKER_NATURAL = "2S KH 3D 8C"  # 5 to 8.
TIE = "KS 3H 7D 4C"  # Both stand on 7.
BOTH_DRAW = "2S KC 0H 5H 4D 2C"  # 6 to 7, which is a Dragon 7.
BANKER_SIX = "KS 2H 5D 4C QD"  # Player draws, and loses 5 to 6.
PANDA = "KS 3H 5D 4C 3D"  # Player draws, and wins 8 to 7.
PAIRS = "KS QH KS QD 9C 0D"  # A perfect pair, and Player wins 9 to 0.
LONG_SHOE = "BBPBBBBBBBBPPTBPBPPPBBTTPBPBPBBPQPBCPBPBPPBBPBPBPPPBBPBPBTPBBPBPPBPBPBBPP"


def seated(data, cards="", bankroll=100_000, bets=None, results="", left=300, **settings):
    """Save a game whose next cards are `cards`, and return its folder. `bets` are side bets."""
    shoe = list(card.LETTERS * 8)
    position = len(shoe) - left
    stacked = [card.LETTERS[card.parse(code)] for code in cards.split()]
    shoe[position : position + len(stacked)] = stacked
    table = {"bets": bets or {}, "results": results}
    table["totals"] = {"hands": len(results)} if results else {}
    table |= {name: settings[name] for name in ("variant", "tie_pays") if name in settings}
    write_save(
        data,
        bankroll=bankroll,
        game__baccarat=table,
        game__baccarat__settings=settings,
        game__baccarat__shoe=["".join(shoe), 1, "", "", position],
    )
    return data
