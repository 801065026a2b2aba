from itertools import islice, product

import pytest

from firmware.cards.card import parse
from firmware.games.blackjack.hand import is_natural, points, value
from punto.course.game import EMPTY_HAND, play_game, shuffled_decks


def cards(ranks):
    return bytes(parse(rank + "S") for rank in ranks)


class ScriptedSeat:
    def __init__(self, hits):
        self.moves = iter([True] * hits + [False])

    def begin(self): ...
    def take(self, card): ...
    def see(self, up_card): ...

    def hits(self):
        return next(self.moves)

    def settle(self, result):
        self.result = result


def test_cards_are_worth_their_number_ten_or_eleven():
    assert [points(card) for card in cards("A290JQK")] == [11, 2, 9, 10, 10, 10, 10]


@pytest.mark.parametrize(
    ("ranks", "total", "soft", "natural"),
    [
        ("", 0, False, False),
        ("A6", 17, True, False),
        ("A6K", 17, False, False),
        ("AA", 12, True, False),
        ("AA9", 21, True, False),
        ("0A", 21, True, True),
        ("KQAA", 22, False, False),
    ],
)
def test_an_ace_counts_eleven_while_it_can(ranks, total, soft, natural):
    assert value(cards(ranks)) == (total, soft)
    assert is_natural(cards(ranks)) == natural


def test_the_precomputed_hands_agree_with_the_firmware():
    for held in product(cards("A2369K"), repeat=5):
        hand = EMPTY_HAND
        for size, card in enumerate(held, 1):
            hand = hand.plus[card]
            assert (hand.total, hand.soft) == value(held[:size])
            if hand.bust:
                break


@pytest.mark.parametrize(
    ("deck", "hits", "result"),
    [
        pytest.param("K8A64", 0, "WIN", id="the dealer stands on soft 17"),
        pytest.param("K8K65", 0, "LOOSE", id="the dealer draws on 16"),
        pytest.param("23K6K", 0, "WIN", id="the dealer busts"),
        pytest.param("AKK65", 0, "PUSH", id="a two-card 21 is an ordinary 21"),
        pytest.param("K6K6KK", 1, "BUST", id="the player busts first"),
        pytest.param("A6KKK4", 2, "WIN", id="a soft hand turns hard"),
    ],
)
def test_games_are_settled_by_the_course_rules(deck, hits, result):
    seat = ScriptedSeat(hits)
    play_game(cards(deck), seat)
    assert seat.result == result


def test_every_game_gets_a_whole_new_deck():
    decks = list(islice(shuffled_decks(1), 600))
    assert len(set(decks)) == 600
    assert all(sorted(deck) == list(range(52)) for deck in decks)
