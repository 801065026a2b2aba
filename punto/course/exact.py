"""A policy's exact return, summed over every way the deck can fall. The learner never sees this."""

from collections import Counter
from functools import cache
from math import perm

import numpy as np

from firmware.games.blackjack.hand import points
from punto.course.game import DEALER_STANDS, DECK, EMPTY_HAND, REWARDS, Hand, compare
from punto.course.table import SITUATIONS, Policy

Points = tuple[int, ...]  # Some cards, as their points in rising order.

_IN_DECK = Counter(points(card) for card in DECK)
_CARD_WORTH = {points(card): card for card in DECK}
# [n, k]: the ways to draw k cards in order from n.
_WAYS = np.array([[perm(n, k) for k in range(len(DECK))] for n in range(len(DECK))], float)


def _best_hits(total: int, soft: bool, up: int) -> bool:
    if soft:
        return total < (18 if up <= 8 else 19)
    if total == 12:
        return not 4 <= up <= 6
    return total < (13 if up <= 6 else 17)


BEST_POLICY: Policy = frozenset(situation for situation in SITUATIONS if _best_hits(*situation))


def expected_return(policy: Policy) -> float:
    """The mean reward of a game, as a fraction of one win."""

    @cache
    def worth(cards: Points, hand: Hand, up: int) -> float:
        if hand.bust:
            return REWARDS["BUST"]
        if len(cards) >= 2 and (hand.total, hand.soft, up) not in policy:
            return _dealer_showing(up).worth_of_standing(cards, hand.total)
        ways = sum(
            left * worth(tuple(sorted((*cards, drawn))), hand.plus[_CARD_WORTH[drawn]], up)
            for drawn, left in _unseen((*cards, up)).items()
            if left
        )
        return ways / (len(DECK) - len(cards) - 1)

    return sum(count * worth((), EMPTY_HAND, up) for up, count in _IN_DECK.items()) / len(DECK)


def _unseen(seen: Points) -> dict[int, int]:
    return {worth: count - seen.count(worth) for worth, count in _IN_DECK.items()}


class _Dealer:
    """Every set of cards that the dealer can end up drawing to one up-card.

    The hole card counts as the first draw: nobody sees it, so when it was dealt does not matter.
    """

    def __init__(self, up: int) -> None:
        orders: Counter[tuple[Points, int]] = Counter()

        def draw(cards: Points, hand: Hand) -> None:
            if hand.total >= DEALER_STANDS:
                orders[tuple(sorted(cards)), hand.total] += 1
                return
            for drawn, left in _unseen((*cards, up)).items():
                if left:
                    draw((*cards, drawn), hand.plus[_CARD_WORTH[drawn]])

        draw((), EMPTY_HAND.plus[_CARD_WORTH[up]])
        self._up = up
        self._drawn = np.array([[cards.count(worth) for cards, _ in orders] for worth in _IN_DECK])
        self._lengths = self._drawn.sum(axis=0)
        self._rewards = np.array(
            [
                [count * REWARDS[compare(total, final)] for (_, final), count in orders.items()]
                for total in range(22)
            ]
        )
        self._known: dict[Points, float] = {}

    def worth_of_standing(self, cards: Points, total: int) -> float:
        if cards not in self._known:
            left = list(_unseen((*cards, self._up)).values())
            chances = 1 / _WAYS[sum(left)][self._lengths]
            for count, drawn in zip(left, self._drawn, strict=True):
                chances *= _WAYS[count][drawn]
            self._known[cards] = float(chances @ self._rewards[total])
        return self._known[cards]


_dealer_showing = cache(_Dealer)
