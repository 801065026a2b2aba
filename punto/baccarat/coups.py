"""Every way that the next baccarat coup can go, counted exactly with the firmware's rules.

A count is a number of ordered six-card sequences, cards that the coup leaves unused included.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import product
from math import perm

import numpy as np
from numpy.typing import NDArray

from firmware.games.baccarat.rules import Coup, deal

Tally = list[tuple[Coup, int]]
"""One example of each kind of coup, with the count of that kind."""

CARD_WORTH = (12, 0, 1, 2, 3, 4, 5, 6, 7, 8)
"""A card for each number of points."""


def deal_totals(player: int, banker: int, fifth: int, sixth: int) -> Coup:
    """The coup that opens with these two-card totals and has these points to draw."""
    cards = [CARD_WORTH[points] for points in (player, banker, 0, 0, fifth, sixth)]
    return deal(iter(cards).__next__)


def by_points(shoe: Sequence[int]) -> Tally:
    """Coups told apart by totals and hand sizes. `shoe` counts the cards worth 0 to 9 points."""
    examples: dict[tuple[int, ...], Coup] = {}
    counts: Counter[tuple[int, ...]] = Counter()
    for coup, count in _deals(_sequences(shoe).tolist()):
        kind = (coup.player_total, coup.banker_total, len(coup.player), len(coup.banker))
        examples[kind] = coup
        counts[kind] += count
    return [(coup, counts[kind]) for kind, coup in examples.items()]


def by_pairs(groups: Sequence[int], pair: list[int]) -> Tally:
    """Coups told apart by which hands open with two cards of one group, as `pair` does.

    `groups` counts the cards that match each other: those of a rank, or of a rank and suit.
    """
    cards = sum(groups)
    pairs = sum(perm(size, 2) for size in groups)
    two_pairs = pairs**2 + sum(perm(size, 4) - perm(size, 2) ** 2 for size in groups)
    both = two_pairs * perm(cards - 4, 2)
    one = pairs * perm(cards - 2, 4) - both
    odd = [CARD_WORTH[1], CARD_WORTH[7]]
    return [
        (Coup(pair, pair), both),
        (Coup(pair, odd), one),
        (Coup(odd, pair), one),
        (Coup(odd, odd), perm(cards, 6) - both - 2 * one),
    ]


def _sequences(shoe: Sequence[int]) -> NDArray[np.int64]:
    """Counts indexed by Player's and Banker's two-card totals, then the next two cards' points."""
    card = np.eye(10, dtype=np.int64)
    first_four = np.indices((10,) * 4).reshape(4, -1)
    ways = np.ones(10**4, dtype=np.int64)
    left = np.tile(np.array(shoe, dtype=np.int64), (10**4, 1))
    for points in first_four:
        ways *= left[np.arange(10**4), points]
        left -= card[points]

    totals = first_four[:2].sum(axis=0) % 10 * 10 + first_four[2:].sum(axis=0) % 10
    by_totals = np.argsort(totals).reshape(10, 10, 100)
    left = left[by_totals]
    fifth = left * ways[by_totals][..., np.newaxis]
    # The sixth card has one way fewer when it is worth the same as the fifth.
    counts: NDArray[np.int64] = fifth.swapaxes(2, 3) @ left - fifth.sum(2)[..., np.newaxis] * card
    return counts


def _deals(sequences: list[list[list[list[int]]]]) -> Iterator[tuple[Coup, int]]:
    """Deal each case once, without varying the cards that it leaves in the shoe."""
    six_card_coups: dict[tuple[int, int], Coup] = {}  # Most cases by far, and only totals differ.
    for player, banker in product(range(10), repeat=2):
        by_fifth = sequences[player][banker]
        for fifth, by_sixth in enumerate(by_fifth):
            coup = deal_totals(player, banker, fifth, 0)
            if coup.size() == 4:
                yield coup, sum(map(sum, by_fifth))
                break
            if coup.size() == 5:
                yield coup, sum(by_sixth)
                continue
            for sixth, count in enumerate(by_sixth):
                totals = coup.player_total, (banker + sixth) % 10
                if totals not in six_card_coups:
                    six_card_coups[totals] = deal_totals(player, banker, fifth, sixth)
                yield six_card_coups[totals], count
