"""A player that learns from its results alone: Monte Carlo control with exploring starts."""

import random
from collections.abc import Iterator
from itertools import islice

from firmware.games.blackjack.hand import points
from punto.course.game import EMPTY_HAND, REWARDS, Result, Score, play_game, shuffled_decks
from punto.course.table import Average, Table

_GAMES_A_STEP = 10_000


class Learner:
    """A seat that credits each game's reward to every move made in it.

    When exploring, only a game's first move is random. So a hit is valued by the best known play
    after it, and every total below 21 is still explored, since two cards can make each of them.
    """

    def __init__(self, table: Table, explore: bool, seed: int | None = None) -> None:
        self.score = Score()
        self._table = table
        self._explore = explore
        self._random = random.Random(seed)
        self.begin()

    def begin(self) -> None:
        self.hand = EMPTY_HAND
        self.cards = 0
        self.up = 0
        self._moves_made: list[Average] = []

    def take(self, card: int) -> None:
        self.hand = self.hand.plus[card]
        self.cards += 1

    def see(self, up_card: int) -> None:
        self.up = points(up_card)

    def hits(self) -> bool:
        hand = self.hand
        if hand.bust:  # Some dealers ask even then.
            return False
        moves = self._table[hand.total, hand.soft, self.up]
        if hand.total == 21:
            hit = False
        elif self._explore and not self._moves_made:
            hit = self._random.random() < 0.5
        else:
            hit = moves.favours_hit()
        self._moves_made.append(moves.hit if hit else moves.stand)
        return hit

    def settle(self, result: Result) -> None:
        for average in self._moves_made:
            average.add(REWARDS[result])
        self.score.add(result)


def train(table: Table, games: int, seed: int | None) -> Iterator[int]:
    """Learn from `games` games, yielding now and then how many have been played."""
    learner = Learner(table, explore=True, seed=seed)
    decks = shuffled_decks(seed)
    while remaining := games - learner.score.games:
        for deck in islice(decks, min(remaining, _GAMES_A_STEP)):
            play_game(deck, learner)
        yield learner.score.games
