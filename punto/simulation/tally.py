"""Adds up finished sessions, in the same small space however many there are."""

from dataclasses import dataclass, fields
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from punto.simulation.layouts import Numbers, Records
from punto.simulation.plan import Plan

_MOST_AMOUNTS = 50_000


@dataclass
class Spread:
    """How often each amount came up. Too many different ones are rounded to a coarser `step`."""

    amounts: Numbers  # In rising order.
    counts: Numbers
    lowest: int
    highest: int
    step: int = 1

    @classmethod
    def of(cls, amounts: Numbers) -> "Spread":
        distinct, counts = np.unique(amounts, return_counts=True)
        return cls(distinct, counts, int(distinct[0]), int(distinct[-1]))

    def __add__(self, other: "Spread") -> "Spread":
        amounts = np.concatenate([self.amounts, other.amounts])
        order = np.argsort(amounts, kind="stable")  # This sort is quick on two sorted runs.
        amounts, counts = amounts[order], np.concatenate([self.counts, other.counts])[order]
        step = max(self.step, other.step)
        while True:
            rounded = (amounts + step // 2) // step * step
            firsts = np.flatnonzero(np.diff(rounded, prepend=rounded[0] - 1))
            if len(firsts) <= _MOST_AMOUNTS:
                break
            step *= 10
        ends = min(self.lowest, other.lowest), max(self.highest, other.highest)
        return Spread(rounded[firsts], np.add.reduceat(counts, firsts), *ends, step)

    def percentile(self, percent: int) -> int:
        """The lowest amount that so many percent of the sessions did not exceed."""
        so_far = np.cumsum(self.counts)
        amount = int(self.amounts[np.searchsorted(100 * so_far, percent * so_far[-1])])
        return min(max(amount, self.lowest), self.highest)

    def deviation(self) -> float:
        """The standard deviation, of two sessions or more."""
        mean = np.average(self.amounts.astype(float), weights=self.counts)
        squares = (self.counts * (self.amounts - mean) ** 2).sum()
        return float(np.sqrt(squares / (self.counts.sum() - 1)))


@dataclass
class Tally:
    """One system's sums over some sessions."""

    sessions: int
    ruined: int
    ahead: int
    reached_goal: int
    reached_stop_loss: int
    hands: int
    hands_staked: int
    net: int
    staked: int
    staked_on_banker: int  # Only by a bet that changes sides.
    squared_stakes: float
    squared_gains: float
    nets: Spread
    drawdowns: Spread
    tracks: list[NDArray[np.float32]]  # Only for a plot: each batch's nets at the checkpoints.
    largest_stake: int

    @classmethod
    def of(cls, plan: Plan, books: Records, tracks: Numbers | None = None) -> "Tally":
        """`tracks` may be for only the first sessions, and need only reach each one's last hand."""
        net, terms = books["net"], plan.terms()
        whole_tracks = []
        if tracks is not None and len(tracks):
            tracked = books[: len(tracks), np.newaxis]
            filled = np.where(plan.checkpoints() > tracked["hands"], tracked["net"], tracks)
            whole_tracks = [filled.astype(np.float32)]
        return cls(
            sessions=len(books),
            ruined=int(np.count_nonzero(books["is_ruined"])),
            ahead=int(np.count_nonzero(net > 0)),
            reached_goal=int(np.count_nonzero(net >= terms.goal)),
            reached_stop_loss=int(np.count_nonzero(net <= -terms.stop_loss)),
            hands=int(books["hands"].sum()),
            hands_staked=int(books["hands_staked"].sum()),
            net=_total(net),
            staked=_total(books["staked"]),
            staked_on_banker=_total(books["staked_on_banker"]),
            squared_stakes=float(books["squared_stakes"].sum()),
            squared_gains=float(books["squared_gains"].sum()),
            nets=Spread.of(net),
            drawdowns=Spread.of(books["drawdown"]),
            tracks=whole_tracks,
            largest_stake=int(books["largest_stake"].max()),
        )

    def __add__(self, other: "Tally") -> "Tally":
        names = (field.name for field in fields(self))
        sums = {name: getattr(self, name) + getattr(other, name) for name in names}
        sums["largest_stake"] = max(self.largest_stake, other.largest_stake)
        return Tally(**sums)


class Result(NamedTuple):
    tallies: list[Tally]  # One for each system.
    hands_reached: int  # Less than the plan's if the only session was cut short.

    def is_whole(self, plan: Plan) -> bool:
        return (self.tallies[0].sessions, self.hands_reached) == (plan.sessions, plan.hands)


def _total(money: Numbers) -> int:
    """Python's integers cannot overflow."""
    return int(sum(money.tolist()))
