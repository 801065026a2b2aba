"""The course's rules: a fresh deck for each game, hit or stand, and no bets."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal, Protocol

import numpy as np

from firmware.games.blackjack.hand import value

DECK = range(52)
DEALER_STANDS = 17

Result = Literal["WIN", "PUSH", "LOOSE", "BUST"]  # Spelt as on the wire.
REWARDS: dict[Result, int] = {"WIN": 1, "PUSH": 0, "LOOSE": -1, "BUST": -1}


class Hand:
    """A hand's value. `hand.plus[card]` is the hand with one more card.

    Training values some thirty million hands, so each value is worked out only once.
    """

    def __init__(self, cards: tuple[int, ...], known: dict[tuple[int, bool], "Hand"]) -> None:
        self.total, self.soft = value(cards)
        self.bust = self.total > 21
        known[self.total, self.soft] = self
        longer = [] if self.bust else [(*cards, card) for card in DECK]
        self.plus: list[Hand] = [known.get(value(more)) or Hand(more, known) for more in longer]


EMPTY_HAND = Hand((), {})


class Seat(Protocol):
    """Whoever faces the dealer: the learner, or a player at the far end of a socket."""

    def begin(self) -> None: ...
    def take(self, card: int) -> None: ...
    def see(self, up_card: int) -> None: ...
    def hits(self) -> bool: ...
    def settle(self, result: Result) -> None: ...


@dataclass
class Score:
    won: int = 0
    pushed: int = 0
    lost: int = 0

    @property
    def games(self) -> int:
        return self.won + self.pushed + self.lost

    def add(self, result: Result) -> None:
        if result == "WIN":
            self.won += 1
        elif result == "PUSH":
            self.pushed += 1
        else:
            self.lost += 1

    def __str__(self) -> str:
        if not self.games:
            return "0 games"
        return (
            f"{self.games:,} game{'s' * (self.games != 1)}, {self.won:,} won, {self.lost:,} lost, "
            f"{self.pushed:,} pushed ({(self.won - self.lost) / self.games:+.2%} a hand)"
        )


def shuffled_decks(seed: int | None) -> Iterator[bytes]:
    """An endless supply. Shuffling a batch at once is many times faster than one by one."""
    generator = np.random.default_rng(seed)
    ordered = np.tile(np.array(DECK, np.uint8), (256, 1))
    while True:
        batch = generator.permuted(ordered, axis=1).tobytes()
        for start in range(0, len(batch), len(DECK)):
            yield batch[start : start + len(DECK)]


def compare(total: int, dealer_total: int) -> Result:
    """The result for a player who stood on `total`."""
    if dealer_total > 21 or total > dealer_total:
        return "WIN"
    return "PUSH" if total == dealer_total else "LOOSE"


def play_game(deck: bytes, seat: Seat) -> None:
    """Deal one game: two cards to the seat, the up-card, the hole card, then the draws."""
    first, second, up_card, hole_card = deck[:4]
    draws = iter(deck[4:])
    seat.begin()
    seat.take(first)
    seat.take(second)
    seat.see(up_card)

    hand = EMPTY_HAND.plus[first].plus[second]
    while seat.hits():
        card = next(draws)
        seat.take(card)
        hand = hand.plus[card]
        if hand.bust:
            seat.settle("BUST")
            return

    dealer = EMPTY_HAND.plus[up_card].plus[hole_card]
    while dealer.total < DEALER_STANDS:
        dealer = dealer.plus[next(draws)]
    seat.settle(compare(hand.total, dealer.total))
