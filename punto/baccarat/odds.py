"""The exact odds and house edge of every baccarat bet, from the firmware's own payouts.

A shoe here is 52 numbers: how many copies of each card it holds.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from math import perm

from firmware.cards import card
from firmware.games.baccarat.bets import payout
from firmware.games.baccarat.rules import (
    BANKER,
    EZ,
    NO_COMMISSION,
    PLAYER,
    STANDARD,
    TIE,
    Coup,
    points,
)
from punto.baccarat.coups import Tally, by_pairs, by_points

MAX_DECKS = 24  # Every count then fits a 64-bit integer.
MIN_CARDS = 6

_PAIR = [card.parse("4S"), card.parse("4H")]
_PERFECT_PAIR = [card.parse("4S"), card.parse("4S")]


@dataclass(frozen=True)
class BetOdds:
    title: str
    wins: Fraction
    pushes: Fraction
    edge: Fraction


@dataclass(frozen=True)
class ShoeOdds:
    counts: dict[str, int]
    bets: dict[str, BetOdds]


def shoe_without(seen: Sequence[int], decks: int) -> list[int]:
    """What is left of `decks` decks. Raises ValueError if that is impossible or too little."""
    shoe = [decks] * 52
    for gone in seen:
        shoe[gone] -= 1
        if shoe[gone] < 0:
            raise ValueError(
                f"{card.code(gone)} is listed {seen.count(gone)} times, "
                f"but a {decks}-deck shoe holds only {decks}."
            )
    if sum(shoe) < MIN_CARDS:
        raise ValueError(f"A coup may need {MIN_CARDS} cards, and this leaves only {sum(shoe)}.")
    return shoe


def composition(shoe: Sequence[int]) -> dict[str, list[int]]:
    by_value = [0] * 10
    for each, copies in enumerate(shoe):
        by_value[points(each)] += copies
    return {"by_value": by_value, "by_rank": [sum(shoe[rank::13]) for rank in range(13)]}


def exact_odds(shoe: Sequence[int]) -> ShoeOdds:
    groups = composition(shoe)
    coups = by_points(groups["by_value"])
    pairs = by_pairs(groups["by_rank"], _PAIR)
    perfect = by_pairs(shoe, _PERFECT_PAIR)
    counts = {"total": perm(sum(shoe), 6)} | _outcome_counts(coups) | _pair_counts(pairs, perfect)
    return ShoeOdds(counts, _bets(coups, pairs, perfect))


def _bets(coups: Tally, pairs: Tally, perfect: Tally) -> dict[str, BetOdds]:
    def bet(
        title: str, name: str, tally: Tally = coups, variant: str = STANDARD, tie_pays: int = 8
    ) -> BetOdds:
        return _price(title, tally, lambda coup: payout(name, coup, variant, tie_pays))

    return {
        "player": bet("Player", PLAYER),
        "banker": bet("Banker", BANKER),
        "tie_8": bet("Tie at 8:1", TIE, tie_pays=8),
        "tie_9": bet("Tie at 9:1", TIE, tie_pays=9),
        "banker_ez": bet("Banker, EZ", BANKER, variant=EZ),
        "banker_no_commission": bet("Banker, no commission", BANKER, variant=NO_COMMISSION),
        "dragon7": bet("Dragon 7", "dragon7"),
        "panda8": bet("Panda 8", "panda8"),
        "player_pair": bet("Player Pair", "player_pair", pairs),
        "banker_pair": bet("Banker Pair", "banker_pair", pairs),
        "either_pair": bet("Either Pair", "either_pair", pairs),
        "perfect_pair": bet("Perfect Pair", "perfect_pair", perfect),
        "perfect_pair_250": _price("Perfect Pair, 250:1 for both", perfect, _perfect_pair_250),
        "big": bet("Big", "big"),
        "small": bet("Small", "small"),
        "lucky6": bet("Lucky 6", "lucky6"),
        "lucky6_23": _price("Lucky 6, 23:1 on three cards", coups, _lucky6_23),
        "dragon_bonus_player": bet("Dragon Bonus on Player", "dragon_bonus_player"),
        "dragon_bonus_banker": bet("Dragon Bonus on Banker", "dragon_bonus_banker"),
    }


def _price(title: str, tally: Tally, pays: Callable[[Coup], int]) -> BetOdds:
    gains = [(pays(coup), count) for coup, count in tally]
    total = sum(count for _, count in gains)
    return BetOdds(
        title,
        wins=Fraction(sum(count for gain, count in gains if gain > 0), total),
        pushes=Fraction(sum(count for gain, count in gains if gain == 0), total),
        edge=Fraction(-sum(gain * count for gain, count in gains), 100 * total),
    )


# Two pay tables that casinos offer and the device does not.
def _perfect_pair_250(coup: Coup) -> int:
    return 25000 if coup.player == coup.banker == _PERFECT_PAIR else payout("perfect_pair", coup)


def _lucky6_23(coup: Coup) -> int:
    gain = payout("lucky6", coup)
    return 2300 if gain > 0 and len(coup.banker) == 3 else gain


def _wins(bet: str, tally: Tally) -> int:
    return sum(count for coup, count in tally if payout(bet, coup) > 0)


def _outcome_counts(coups: Tally) -> dict[str, int]:
    counts = {bet: _wins(bet, coups) for bet in (BANKER, PLAYER, TIE, "dragon7", "panda8")}
    for size, word in (2, "two"), (3, "three"):
        of_size = [(coup, count) for coup, count in coups if len(coup.banker) == size]
        counts[f"banker6_{word}_cards"] = _wins("lucky6", of_size)
    for size, word in (4, "four"), (5, "five"), (6, "six"):
        counts[f"{word}_cards"] = sum(count for coup, count in coups if coup.size() == size)

    naturals = [(coup, count) for coup, count in coups if coup.has_natural()]
    others = [(coup, count) for coup, count in coups if not coup.has_natural()]
    counts["natural_tie"] = _wins(TIE, naturals)
    for side, sign in (PLAYER, 1), (BANKER, -1):
        counts[f"{side}_natural_win"] = _wins(side, naturals)
        for margin in range(4, 10):
            counts[f"{side}_by_{margin}"] = sum(
                count
                for coup, count in others
                if coup.player_total - coup.banker_total == sign * margin
            )
    return counts


def _pair_counts(pairs: Tally, perfect: Tally) -> dict[str, int]:
    def both(tally: Tally) -> int:
        return _wins("player_pair", tally) + _wins("banker_pair", tally) - either(tally)

    def either(tally: Tally) -> int:
        return _wins("either_pair", tally)

    return {
        "player_pair": _wins("player_pair", pairs),
        "banker_pair": _wins("banker_pair", pairs),
        "both_pairs": both(pairs),
        "either_pair": either(pairs),
        "perfect_pair_either": either(perfect),
        "perfect_pair_both": both(perfect),
    }
