"""The shapes in which the compiled engine takes its input and keeps its books."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

Numbers = NDArray[np.int64]
Records = NDArray[Any]  # An array of one of the record types below.
Record = Any  # One item of such an array. Compiled code reads its fields as attributes.

MOST_STEPS = 100
SITS_OUT = -1  # In place of a spot.
LADDER, DALEMBERT, OSCAR, LABOUCHERE = range(4)
NEVER = 2**62  # A stop-loss or a goal that no session reaches.


def _whole(*names: str) -> list[tuple[str, type]]:
    return [(name, np.int64) for name in names]


# One hand, as dealt and as bet on.
HAND = np.dtype(
    [
        ("pays", np.int64, 2),  # What 100 staked gains, on each spot that the bet may use.
        *_whole("count"),  # The running count before the hand,
        *_whole("unseen"),  # and the cards that had not been seen.
        *_whole("spot"),  # Where the bet went,
        *_whole("payout"),  # and what 100 staked there gained.
    ]
)

# A betting system.
SYSTEM = np.dtype(
    [
        *_whole("rule"),
        ("steps", np.int64, MOST_STEPS),  # A ladder's stakes, or Labouchere's new list.
        *_whole("length"),  # How many of the steps are used.
        *_whole("on_win", "on_loss"),  # How many places a result moves along a ladder.
        *_whole("starts_again"),  # Whether a ladder goes back to its first step after its last.
    ]
)

# One session of one system. It starts as zeros.
BOOK = np.dtype(
    [
        *_whole("is_over", "is_ruined", "hands", "hands_staked", "net", "peak", "drawdown"),
        *_whole("staked", "staked_on_banker", "largest_stake"),
        ("squared_stakes", np.float64),  # The squares are only for error bars.
        ("squared_gains", np.float64),
        # Each system uses only some of these to remember where it is.
        *_whole("place", "line_end", "stake", "series"),
    ]
)


class Dealing(NamedTuple):
    """How a shoe is dealt. `table.py` makes these from the firmware's rules."""

    cards: NDArray[np.uint8]  # A shoe before its shuffle.
    behind_cut: int
    burns: Numbers  # By the card that is shown.
    points: Numbers  # By card.
    openings: NDArray[np.uint8]  # By a hand's first two cards.
    kinds: NDArray[np.int16]  # By the two-card totals, and the fifth and sixth cards' points.
    sizes: Numbers  # By kind.
    pays: NDArray[np.int16]  # By kind, the two hands' openings, and the bet's spot.


class Placing(NamedTuple):
    """Where a bet goes. It moves from state to state as the hands are won, starting in state 0."""

    spots: Numbers  # By state: 0, 1 or SITS_OUT. A bet with two has Player first, then Banker.
    next_states: Numbers  # By state, and by whether the first spot lost, pushed or won.
    tags: Numbers  # What a card adds to the count, by its points.
    true_count: int  # The bet sits out below this.


class Terms(NamedTuple):
    """What holds for every session."""

    bankroll: int
    unit: int
    limit: int
    hands: int
    stop_loss: int
    goal: int
