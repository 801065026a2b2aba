import json
import random
from pathlib import Path

import pytest

from firmware.cards.card import parse
from firmware.games.baccarat.roads import (
    BANKER_PAIR,
    IS_RED,
    NO_RING,
    PLAYER_PAIR,
    ask,
    bead_plate,
    big_road,
    derived_road,
    mark,
    read,
)
from firmware.games.baccarat.rules import BANKER, PLAYER, TIE, Coup

CASES = json.loads((Path(__file__).parents[1] / "data/roads.json").read_text())["cases"]
LOOK_BACKS = {"big_eye": 1, "small": 2, "cockroach": 3}
BLUE = 0

every_case = pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])


def cells(road):
    return [tuple(road[at : at + 4]) for at in range(0, len(road), 4)]


def result(winner, player_pair=False, banker_pair=False):
    def hand(wins, pair):
        codes = ["KS", "KH" if pair else "QH", "9D" if wins else "AD"]
        return [parse(code) for code in codes]

    return mark(Coup(hand(winner == PLAYER, player_pair), hand(winner == BANKER, banker_pair)))


@every_case
def test_big_road(case):
    rings = [(x, y, IS_RED if winner == "B" else BLUE, ties) for x, y, winner, ties in case["big"]]
    ties_alone = [(0, 0, NO_RING, case["leading_ties"])] if case["leading_ties"] else []
    assert cells(big_road(case["outcomes"])) == (rings or ties_alone)


@every_case
def test_derived_roads(case):
    for name, look_back in LOOK_BACKS.items():
        marks = zip(case[name]["cells"], case[name]["marks"], strict=True)
        expected = [(x, y, IS_RED if colour == "r" else BLUE, 0) for (x, y), colour in marks]
        assert cells(derived_road(case["outcomes"], look_back)) == expected


@every_case
def test_ask_the_road(case):
    assert ask(case["outcomes"], BANKER) == case["ask"]["B"]
    assert ask(case["outcomes"], PLAYER) == case["ask"]["P"]
    assert ask(case["outcomes"], TIE) == "---"


@pytest.mark.parametrize(("winner", "plain"), [(PLAYER, "P"), (BANKER, "B"), (TIE, "T")])
def test_a_mark_keeps_the_winner_and_both_pairs(winner, plain):
    assert result(winner) == plain
    for pairs in (False, False), (True, False), (False, True), (True, True):
        assert read(result(winner, *pairs)) == (winner, *pairs)


def test_pairs_dot_their_own_ring_and_do_not_break_a_streak():
    results = result(BANKER, player_pair=True) + "B" + result(BANKER, True, True)
    assert cells(big_road(results)) == [
        (0, 0, IS_RED | PLAYER_PAIR, 0),
        (0, 1, IS_RED, 0),
        (0, 2, IS_RED | PLAYER_PAIR | BANKER_PAIR, 0),
    ]


def test_a_pair_in_a_tie_dots_the_ring_that_carries_the_tie():
    results = "P" + result(TIE, banker_pair=True) + "P"
    assert cells(big_road(results)) == [(0, 0, BLUE | BANKER_PAIR, 1), (0, 1, BLUE, 0)]


def test_the_first_ring_inherits_leading_ties_and_their_pairs():
    ties = result(TIE, player_pair=True) + "T"
    assert cells(big_road(ties)) == [(0, 0, NO_RING | PLAYER_PAIR, 2)]
    assert cells(big_road(ties + "BB")) == [(0, 0, IS_RED | PLAYER_PAIR, 2), (0, 1, IS_RED, 0)]


def test_derived_roads_ignore_pairs():
    with_pairs = "".join(result(winner, True, True) for winner in (BANKER, PLAYER, TIE, PLAYER))
    assert cells(derived_road(with_pairs, 1)) == [(0, 0, BLUE, 0)]


def test_the_bead_plate_fills_columns_of_six_with_every_coup():
    results = "BPTB" + result(PLAYER, player_pair=True) + "B" + result(TIE, banker_pair=True)
    assert cells(bead_plate(results)) == [
        (0, 0, IS_RED, 0),
        (0, 1, BLUE, 0),
        (0, 2, NO_RING, 1),
        (0, 3, IS_RED, 0),
        (0, 4, BLUE | PLAYER_PAIR, 0),
        (0, 5, IS_RED, 0),
        (1, 0, NO_RING | BANKER_PAIR, 1),
    ]


def test_no_two_rings_share_a_cell_however_the_dragons_tangle():
    chance = random.Random(1)
    for _ in range(300):
        results = "".join(side * chance.randint(1, 12) for side in "BP" * 10)
        places = {(column, row) for column, row, _, _ in cells(big_road(results))}
        assert len(places) == len(results)
        assert max(row for _, row in places) <= 5


def test_micropython_draws_the_same_roads(on_micropython):
    shoes = [case["outcomes"] for case in CASES] + ["tUBcCQqbpuPT"]
    program = """
from firmware.games.baccarat.roads import bead_plate, derived_road
from firmware.games.baccarat.roads import ask, big_road
answer = []
for shoe in given:
    roads = [big_road(shoe), bead_plate(shoe)] + [derived_road(shoe, n) for n in (1, 2, 3)]
    answer.append([list(road) for road in roads] + [ask(shoe, "banker"), ask(shoe, "player")])
"""
    on_cpython = {"given": shoes}
    exec(program, on_cpython)
    assert on_micropython(program, shoes) == on_cpython["answer"]
