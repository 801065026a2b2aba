"""A table's rules, with the firmware's tableau and payouts turned into arrays to look up."""

from dataclasses import dataclass
from functools import cache
from itertools import product
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from firmware.cards import card
from firmware.games.baccarat import bets, rules
from firmware.games.baccarat.rules import BANKER, PLAYER, STANDARD, TIE, Coup
from punto.baccarat.coups import deal_totals
from punto.baccarat.odds import BetOdds, exact_odds, shoe_without
from punto.simulation.layouts import Dealing

PAIR_BETS = ("player_pair", "banker_pair", "either_pair", "perfect_pair")
BETS = (
    *(PLAYER, BANKER, TIE, *PAIR_BETS, "big", "small", "lucky6"),
    *("dragon_bonus_player", "dragon_bonus_banker", "dragon7", "panda8"),
)

# The ways that a hand can open, and two cards for each.
NO_PAIR, PAIR, PERFECT_PAIR = range(3)
_EXAMPLE_OPENINGS = [[card.parse("4S"), card.parse(other)] for other in ("9H", "4H", "4S")]


class Tableau(NamedTuple):
    """Every way that points can fall. Coups with the same final totals and sizes are one kind."""

    kinds: NDArray[np.int16]  # By the two-card totals, and the fifth and sixth cards' points.
    examples: list[Coup]  # By kind.


@cache
def tableau() -> Tableau:
    numbers: dict[tuple[int, ...], int] = {}
    kinds = np.full((10,) * 4, -1, np.int16)
    examples: list[Coup] = []
    for case in product(range(10), repeat=4):
        if kinds[case] >= 0:
            continue
        coup = deal_totals(*case)
        ending = (coup.player_total, coup.banker_total, len(coup.player), len(coup.banker))
        if ending not in numbers:
            numbers[ending] = len(examples)
            examples.append(coup)
        # This fills in every value of the cards that the coup did not draw.
        kinds[case[: coup.size() - 2]] = numbers[ending]
    # The totals go on to 19, so that the engine need not drop the tens from a sum of two cards.
    return Tableau(np.tile(kinds, (2, 2, 1, 1)), examples)


@dataclass(frozen=True)
class Table:
    decks: int = 8
    rules: str = STANDARD
    tie_pays: int = 8

    def payout(self, bet: str, coup: Coup) -> int:
        return bets.payout(bet, coup, self.rules, self.tie_pays)

    def payouts(self, bet: str) -> NDArray[np.int16]:
        """By a coup's kind, how Player's hand opens, and how Banker's does."""
        examples = tableau().examples
        coups, shape = examples, (-1, 1, 1)
        if bet in PAIR_BETS:
            coups = [Coup(*hands) for hands in product(_EXAMPLE_OPENINGS, repeat=2)]
            shape = (1, 3, 3)
        found = np.array([self.payout(bet, coup) for coup in coups], np.int16)
        return np.broadcast_to(found.reshape(shape), (len(examples), 3, 3))

    def dealing(self, spots: tuple[str, ...]) -> Dealing:
        """`spots` are the one or two bets whose payouts are wanted."""
        deck = range(52)
        openings = [[rules.is_pair((one, two)) + (one == two) for two in deck] for one in deck]
        return Dealing(
            cards=np.tile(np.array(deck, np.uint8), self.decks),
            behind_cut=rules.CARDS_BEHIND_CUT,
            burns=np.array([rules.burn_count(each) for each in deck], np.int64),
            points=np.array([rules.points(each) for each in deck], np.int64),
            openings=np.array(openings, np.uint8),
            kinds=tableau().kinds,
            sizes=np.array([coup.size() for coup in tableau().examples], np.int64),
            pays=np.stack([self.payouts(spots[0]), self.payouts(spots[-1])], -1).copy("C"),
        )

    def odds(self, bet: str) -> BetOdds:
        """Exact, for the first coup of a shoe."""
        if bet == TIE:
            bet = f"tie_{self.tie_pays}"
        elif bet == BANKER and self.rules != STANDARD:
            bet = f"banker_{self.rules.replace('-', '_')}"
        return _fresh_odds(self.decks)[bet]


@cache
def _fresh_odds(decks: int) -> dict[str, BetOdds]:
    return exact_odds(shoe_without([], decks)).bets
