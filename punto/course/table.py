"""The Q table: the average reward of hitting and of standing, in every situation."""

from dataclasses import dataclass
from typing import NamedTuple

Situation = tuple[int, bool, int]  # The player's total, whether it is soft, the up-card's points.
Policy = frozenset[Situation]  # Where to hit.

HANDS = [(total, False) for total in range(4, 22)] + [(total, True) for total in range(12, 22)]
UP_CARDS = range(2, 12)
SITUATIONS = [(total, soft, up) for total, soft in HANDS for up in UP_CARDS]


@dataclass(slots=True)
class Average:
    mean: float = 0.0
    count: int = 0

    @property
    def sum(self) -> float:
        return self.mean * self.count

    def add(self, reward: float, count: int = 1) -> None:
        """Take in `count` games whose rewards come to `reward`."""
        if count:
            self.count += count
            self.mean += (reward - self.mean * count) / self.count


class Moves(NamedTuple):
    hit: Average
    stand: Average

    def favours_hit(self) -> bool:
        return self.hit.mean >= self.stand.mean


Table = dict[Situation, Moves]


def empty_table() -> Table:
    return {situation: Moves(Average(), Average()) for situation in SITUATIONS}


def copy_of(table: Table) -> Table:
    return {
        situation: Moves(*(Average(each.mean, each.count) for each in moves))
        for situation, moves in table.items()
    }


def policy_of(table: Table) -> Policy:
    """How the player plays from this table when it is not exploring."""
    return frozenset(
        (total, soft, up)
        for (total, soft, up), moves in table.items()
        if total < 21 and moves.favours_hit()
    )
