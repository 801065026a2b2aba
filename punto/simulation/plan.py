"""What is to be simulated, and whether it can be."""

from dataclasses import dataclass

import numpy as np

from firmware.games.baccarat.rules import EZ
from firmware.games.baccarat.stakes import is_offered
from firmware.money import amount
from punto.simulation.bets import Bet
from punto.simulation.layouts import LABOUCHERE, MOST_STEPS, NEVER, SYSTEM, Numbers, Records, Terms
from punto.simulation.systems import System
from punto.simulation.table import Table

TRACKED_SESSIONS = 5_000  # A plot follows this many through time. More would cost memory.
MOST_SYSTEMS = 12
_MOST_CHECKPOINTS = 100
_MOST_STAKED = 10**18  # In a session. Its sums then fit a 64-bit integer.
_LONGEST_LINE = 1_000_000
_AMPLE_LINE = 100_000  # For any replay, and for shuffled shoes on which the list stays short.


class PlanError(ValueError):
    """The message names the options at fault."""


@dataclass(frozen=True)
class Plan:
    systems: tuple[System, ...]
    bet: Bet
    table: Table
    bankroll: int
    unit: int
    limit: int
    hands: int  # The most in a session.
    sessions: int = 1
    seed: int = 0
    stop_loss: int | None = None  # A session stops once it is this much behind,
    goal: int | None = None  # or this much ahead.
    is_plotted: bool = False

    def checkpoints(self) -> Numbers:
        """The evenly spread hands after which a plot notes the bankroll. The last is one."""
        count = min(self.hands, _MOST_CHECKPOINTS)
        return np.arange(1, count + 1, dtype=np.int64) * self.hands // count

    def terms(self) -> Terms:
        stops = self.stop_loss or NEVER, self.goal or NEVER
        return Terms(self.bankroll, self.unit, self.limit, self.hands, *stops)

    def system_records(self) -> Records:
        return np.array([system.record(self.unit, self.limit) for system in self.systems], SYSTEM)

    def empty_lines(self) -> Numbers:
        """Room for each system's Labouchere list. Its size is a power of two."""
        losses = self.hands if self._has_growing_line() else min(self.hands, _AMPLE_LINE)
        return np.empty((len(self.systems), 1 << (MOST_STEPS + losses).bit_length()), np.int64)

    def _has_growing_line(self) -> bool:
        """Whether a Labouchere list may grow with every hand.

        A win strikes out two numbers and a loss adds one, so the list stays short only on a bet
        that wins clearly more than a third of the time.
        """
        if not any(system.rule == LABOUCHERE for system in self.systems):
            return False
        odds = self.table.odds(self.bet.spots[0])
        return odds.wins < 0.35 * (1 - odds.pushes)

    def check(self) -> None:
        """Raises PlanError if the options contradict each other."""
        self._check_money()
        spot, table = self.bet.spots[0], self.table
        if len(self.systems) > MOST_SYSTEMS:
            raise PlanError(f"--system may be given up to {MOST_SYSTEMS} times")
        if not is_offered(spot, table.rules):
            raise PlanError(f"--bet {self.bet.name} is offered only with --rules {EZ}")
        if not table.odds(spot).wins:
            raise PlanError(f"--bet {self.bet.name} can never win with --decks {table.decks}")
        if self.hands > _LONGEST_LINE and self._has_growing_line():
            raise PlanError(
                f"--hands may be at most {_LONGEST_LINE:,} for Labouchere on {self.bet.title}, "
                "which wins so seldom that the list never stops growing"
            )

    def _check_money(self) -> None:
        bankroll = f"--bankroll {amount(self.bankroll)}"
        if self.unit > self.limit:
            raise PlanError(f"--unit {amount(self.unit)} is above --limit {amount(self.limit)}")
        for system in self.systems:
            if (stake := min(system.first_stake() * self.unit, self.limit)) > self.bankroll:
                raise PlanError(
                    f"{bankroll} cannot pay the first stake of {system.name}, "
                    f"which is {amount(stake)} at --unit {amount(self.unit)}"
                )
        if self.stop_loss and self.stop_loss > self.bankroll:
            raise PlanError(f"--stop-loss {amount(self.stop_loss)} is more than {bankroll}")
        if self.limit * self.hands > _MOST_STAKED:
            raise PlanError(f"--limit times --hands may be at most {amount(_MOST_STAKED)} credits")
