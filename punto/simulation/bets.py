"""Where the stake goes on each hand: on one bet, on a side that changes, or by a count."""

import re
from typing import NamedTuple

import numpy as np

from firmware.games.baccarat.rules import BANKER, PLAYER
from firmware.games.baccarat.stakes import bet_name
from punto.simulation.layouts import SITS_OUT, Placing
from punto.simulation.table import BETS

MOST_IN_A_PATTERN = 100

_SIDES = (PLAYER, BANKER)
_ON_PLAYER, _ON_BANKER = range(2)


class State(NamedTuple):
    """Where the next stake goes, and which state follows a win by each side. A tie stays put."""

    spot: int
    after_player: int = 0
    after_banker: int = 0


class Bet(NamedTuple):
    name: str
    title: str
    spots: tuple[str, ...]  # The firmware's names for the bets that this may stake on.
    states: tuple[State, ...] = (State(0),)
    tags: tuple[int, ...] = (0,) * 10  # What a card adds to the count, by its points: tens first.
    true_count: int = 0

    def is_counted(self) -> bool:
        return any(self.tags)

    def placing(self) -> Placing:
        spots = [state.spot for state in self.states]
        moves = [(each.after_banker, at, each.after_player) for at, each in enumerate(self.states)]
        tags = np.array(self.tags, np.int64)
        return Placing(np.array(spots, np.int64), np.array(moves, np.int64), tags, self.true_count)


def _always(name: str) -> Bet:
    return Bet(name, bet_name(name), (name,))


def _by_last_winner(name: str, title: str, after_player: int, after_banker: int) -> Bet:
    """It sits out until a side has won."""
    states = (State(spot, 1, 2) for spot in (SITS_OUT, after_player, after_banker))
    return Bet(name, title, _SIDES, tuple(states))


def _by_count(spot: str, tags: tuple[int, ...], true_count: int) -> Bet:
    title = f"{bet_name(spot)} at a true count of +{true_count} or more"
    return Bet(f"{spot}_count", title, (spot,), tags=tags, true_count=true_count)


def _pattern(letters: str) -> Bet:
    following = [*range(1, len(letters)), 0]
    states = map(State, map("PB".index, letters), following, following)
    return Bet(letters, f"the pattern {letters}", _SIDES, tuple(states))


_BETS = [
    *map(_always, BETS),
    _by_last_winner("follow", "the last winner", _ON_PLAYER, _ON_BANKER),
    _by_last_winner("oppose", "the last loser", _ON_BANKER, _ON_PLAYER),
    # Both counts are Eliot Jacobson's.
    _by_count("dragon7", (0, 0, 0, 0, -1, -1, -1, -1, 2, 2), 4),
    _by_count("panda8", (1, 1, 1, -2, -2, -2, -1, -1, -2, 4), 11),
]


def parse_bet(text: str) -> Bet:
    """A bet's name, however its words are parted, or a pattern. Raises ValueError."""
    letters = re.sub(r"[\s,_-]", "", text.lower())
    for bet in _BETS:
        if bet.name.replace("_", "") == letters:
            return bet
    if re.fullmatch("[pb]+", letters):
        if len(letters) > MOST_IN_A_PATTERN:
            raise ValueError(f"a pattern has up to {MOST_IN_A_PATTERN} letters")
        if len(set(letters)) == 1:
            return _always(PLAYER if "p" in letters else BANKER)
        return _pattern(letters.upper())
    raise ValueError(
        f"{text[:40]!r} is not a bet. Choose from {', '.join(bet.name for bet in _BETS)}, "
        "or give a pattern of P and B, such as PPB"
    )
