import json
from collections import Counter
from itertools import combinations_with_replacement, product
from math import perm
from pathlib import Path

import pytest

from firmware.cards.card import code, parse
from firmware.games.baccarat import rules
from firmware.games.baccarat.rules import BANKER, PLAYER, TIE

REFERENCE = json.loads((Path(__file__).parents[1] / "data/baccarat-odds.json").read_text())
WORTH = [parse(rank + "S") for rank in "KA23456789"]

# By Banker's total: when Player stood, then against a third card worth 0 to 9.
TABLEAU = {
    0: ("D", "DDDDDDDDDD"),
    1: ("D", "DDDDDDDDDD"),
    2: ("D", "DDDDDDDDDD"),
    3: ("D", "DDDDDDDDSD"),
    4: ("D", "SSDDDDDDSS"),
    5: ("D", "SSSSDDDDSS"),
    6: ("S", "SSSSSSDDSS"),
    7: ("S", "SSSSSSSSSS"),
}


def deal(codes):
    return rules.deal(map(parse, codes.split()).__next__)


def deal_points(*points):
    return rules.deal(iter([WORTH[each] for each in points]).__next__)


@pytest.mark.parametrize("suit", "SDCH")
def test_aces_count_one_and_tens_and_faces_nothing(suit):
    points = [rules.points(parse(rank + suit)) for rank in "A234567890JQK"]
    assert points == [1, 2, 3, 4, 5, 6, 7, 8, 9, 0, 0, 0, 0]


def test_a_total_drops_its_tens():
    assert rules.total([parse("9S"), parse("8H"), parse("7D")]) == 4


def test_cards_go_to_player_and_banker_in_turn():
    coup = deal("AS 2D 3C KH 5S 6D")
    assert [code(card) for card in coup.player] == ["AS", "3C", "5S"]
    assert [code(card) for card in coup.banker] == ["2D", "KH", "6D"]
    assert (coup.player_total, coup.banker_total, coup.winner) == (9, 8, PLAYER)
    assert not coup.has_natural()


def test_banker_takes_the_fifth_card_when_player_stands():
    coup = deal("6S 2D KC KH 5S")
    assert [code(card) for card in coup.banker] == ["2D", "KH", "5S"]
    assert (coup.size(), coup.winner) == (5, BANKER)


@pytest.mark.parametrize("natural", [8, 9])
def test_nobody_draws_against_a_natural(natural):
    for other in range(10):
        for coup in deal_points(natural, other, 0, 0), deal_points(other, natural, 0, 0):
            assert coup.size() == 4
            assert coup.has_natural()


@pytest.mark.parametrize("banker", TABLEAU)
def test_player_stands_on_six_and_seven_and_banker_follows_the_tableau(banker):
    for player in 6, 7:
        coup = deal_points(player, banker, 0, 0, 5, 5)
        assert len(coup.player) == 2
        assert len(coup.banker) == (3 if TABLEAU[banker][0] == "D" else 2)


@pytest.mark.parametrize(("banker", "third"), list(product(TABLEAU, range(10))))
def test_player_draws_up_to_five_and_banker_follows_the_tableau(banker, third):
    for player in range(6):
        coup = deal_points(player, banker, 0, 0, third, 5)
        assert len(coup.player) == 3
        assert len(coup.banker) == (3 if TABLEAU[banker][1][third] == "D" else 2)


def test_the_shown_card_burns_its_pips_and_a_face_burns_ten():
    burns = [rules.burn_count(parse(rank + "H")) for rank in "A234567890JQK"]
    assert burns == [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10, 10]


def test_every_deal_from_eight_decks_adds_up_to_the_published_counts():
    expected = next(shoe for shoe in REFERENCE["full"] if shoe["decks"] == 8)
    left = list(expected["by_value"])
    wins = Counter()

    def count(points, ways):
        """Deal from these cards, and try every next card if the coup wants one more."""
        try:
            wins[deal_points(*points).winner] += ways * perm(416 - len(points), 6 - len(points))
        except StopIteration:
            for following in range(10):
                count([*points, following], ways * (left[following] - points.count(following)))

    # Each hand's first two cards are dealt in one order, which stands for both.
    hands = list(combinations_with_replacement(range(10), 2))
    for player, banker in product(hands, repeat=2):
        points = [player[0], banker[0], player[1], banker[1]]
        ways = len(set(player)) * len(set(banker))
        for value, copies in Counter(points).items():
            ways *= perm(left[value], copies)
        count(points, ways)

    assert wins == {winner: expected["counts"][winner] for winner in (PLAYER, BANKER, TIE)}
    assert wins.total() == expected["counts"]["total"]
