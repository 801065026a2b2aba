"""The rules, the table and the road, called directly."""

from itertools import product

import pytest

from firmware.cards.card import parse
from firmware.ui import marks

from .. import road, rules
from ..rules import DRAGON, TIE, TIGER
from ..table import Table


@pytest.mark.parametrize(
    ("dragon", "tiger", "winner"),
    [("KS", "QH", DRAGON), ("AS", "2H", TIGER), ("0D", "JD", TIGER), ("7S", "7H", TIE)],
)
def test_the_higher_rank_wins_and_aces_are_low(dragon: str, tiger: str, winner: str) -> None:
    assert rules.winner_of(parse(dragon), parse(tiger)) == winner


@pytest.mark.parametrize(("spot", "percent"), [(DRAGON, 3.73), (TIGER, 3.73), (TIE, 32.77)])
def test_the_house_edge_is_the_published_one(spot: str, percent: float) -> None:
    hands = gained = 0
    for dragon, tiger in product(range(52), repeat=2):
        ways = rules.DECKS * (rules.DECKS - 1 if dragon == tiger else rules.DECKS)
        hands += ways
        gained += ways * rules.gain(spot, 100, rules.winner_of(dragon, tiger))
    assert round(-gained / hands, 2) == percent


def test_a_bet_stops_at_the_limit_and_at_the_last_whole_credit() -> None:
    table = Table({"bets": {DRAGON: 45_000}})
    assert table.add(DRAGON, 10_000, bankroll=50_350)
    assert table.add(TIE, 10_000, bankroll=50_350)
    assert not table.add(TIGER, 100, bankroll=50_350)
    assert table.bets == {DRAGON: 50_000, TIE: 300}


class ShoeOfAces:
    def __init__(self, number: int) -> None:
        self.number = number
        self.cards = 52 * rules.DECKS

    def draw(self) -> int:
        self.cards -= 1
        return parse("AS")

    def left(self) -> int:
        return self.cards

    def discard(self) -> None:
        self.cards = 0


def test_the_cut_card_ends_a_shoe_and_the_next_starts_a_new_road() -> None:
    table, shoe = Table({}), ShoeOfAces(1)
    while shoe.left():
        table.deal(shoe)
    assert table.results == TIE * 182
    table.deal(ShoeOfAces(2))
    assert table.results == TIE


def test_a_long_streak_turns_right_and_the_next_turns_above_it() -> None:
    cells = road.cells_of(TIE + DRAGON * 8 + TIGER * 7 + TIE + DRAGON)
    red, blue = marks.IN_RED, marks.IN_BLUE
    letters = {0: ".", red: "d", red + marks.TIED: "D", blue: "t", blue + marks.TIED: "T"}
    rows = ["".join(letters[cell] for cell in cells[row :: road.ROWS]) for row in range(road.ROWS)]
    assert rows == [
        "Dtd.",
        "dt..",
        "dt..",
        "dt..",
        "dttT",
        "ddd.",
    ]
