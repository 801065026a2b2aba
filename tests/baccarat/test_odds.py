"""The device's live odds, against the desktop's exact ones."""

import io
import random
from functools import cache

import numpy as np
import pytest

from art import odds_table
from firmware.games.baccarat import edges
from firmware.games.baccarat import odds as device
from firmware.games.baccarat.rules import BANKER, EZ, NO_COMMISSION, PLAYER, STANDARD, TIE
from firmware.games.baccarat.stakes import NAMES
from punto.baccarat.odds import composition, exact_odds, shoe_without

TOLERANCE = 0.01 / 100
SIDE_BETS = [bet for bet in NAMES if bet not in (PLAYER, BANKER, TIE)]
MAIN_BETS = {
    "player": (PLAYER, STANDARD, 8),
    "banker": (BANKER, STANDARD, 8),
    "banker_ez": (BANKER, EZ, 8),
    "banker_no_commission": (BANKER, NO_COMMISSION, 8),
    "tie_8": (TIE, STANDARD, 8),
    "tie_9": (TIE, STANDARD, 9),
}
FULL_SHOE = [128] + [32] * 9


def shoes():
    chance = random.Random(1)
    yield from ((decks,) * 52 for decks in (1, 6, 8))
    for left in (415, 350, 300, 208, 104, 52, 26, 14, 9, 7, 6):
        for _ in range(3):
            yield tuple(shoe_without(chance.sample(list(range(52)) * 8, 416 - left), 8))
    yield tuple(8 * (card % 13 >= 9) for card in range(52))  # Only tens and faces: always a tie.
    yield tuple(8 * (card % 13 in (2, 6)) for card in range(52))  # Only threes and sevens.


SHOES = list(shoes())


@cache
def exact(shoe):
    bets = exact_odds(shoe).bets
    return np.array(
        [(bets[name].wins, bets[name].edge) for name in [*MAIN_BETS, *SIDE_BETS]], float
    )


def unseen(shoe):
    return composition(shoe)["by_value"]


@pytest.fixture
def table():
    with odds_table.TABLE.open("rb") as file:
        yield file


def test_the_committed_table_is_current(table):
    assert table.read() == odds_table.build(), "run python -m art.odds_table"


@pytest.mark.parametrize("shoe", SHOES, ids=lambda shoe: f"{sum(shoe)} cards")
def test_right_to_a_hundredth_of_a_point_with_32_bit_floats(shoe, table, monkeypatch):
    # Every float descends from the module's one call of float(). NumPy keeps 32 bits when one
    # meets a Python number, and any 64-bit step would show in the type of the results.
    monkeypatch.setattr(device, "float", np.float32, raising=False)
    *_, means = device.live_odds(unseen(shoe), table)
    monkeypatch.setattr(edges, "float", np.float32, raising=False)
    figures = [edges.of_main_bet(bet, means, *rules) for bet, *rules in MAIN_BETS.values()]
    figures += [edges.of_side_bet(bet, means, shoe) for bet in SIDE_BETS]
    assert {type(mean) for mean in means.values()} == {np.float32}
    assert np.array(figures, float) == pytest.approx(exact(shoe), abs=TOLERANCE)
    assert figures[1][0] >= 0


def test_micropython_gets_the_same_odds(on_micropython):
    program = """
from firmware.games.baccarat.edges import of_main_bet, of_side_bet
from firmware.games.baccarat.odds import live_odds
shoes, main_bets, side_bets = given
answer = []
with open("firmware/assets/odds.bin", "rb") as table:
    for cards, points in shoes:
        means = list(live_odds(points, table))[-1]
        figures = [of_main_bet(bet, means, variant, pays) for bet, variant, pays in main_bets]
        answer.append(figures + [of_side_bet(bet, means, cards) for bet in side_bets])
"""
    given = [(shoe, unseen(shoe)) for shoe in SHOES], list(MAIN_BETS.values()), SIDE_BETS
    for shoe, figures in zip(SHOES, on_micropython(program, given), strict=True):
        assert np.array(figures) == pytest.approx(exact(shoe), abs=1e-9)


def test_each_slice_reads_only_a_little_of_the_table(table):
    position = 0
    for _ in device.live_odds(FULL_SHOE, table):
        assert table.tell() - position <= 1600
        position = table.tell()
    assert position == 3 * 5005 * 8


def test_stopping_early_leaves_the_callers_counts_alone(table):
    counts = list(FULL_SHOE)
    assert next(device.live_odds(counts, table)) is None
    assert counts == FULL_SHOE


def test_fewer_than_six_cards_are_refused(table):
    with pytest.raises(ValueError, match="at least 6 cards"):
        next(device.live_odds([5] + [0] * 9, table))


def test_a_table_cut_short_gives_an_error_rather_than_wrong_odds(table):
    with pytest.raises(ValueError, match="cut short"):
        list(device.live_odds(FULL_SHOE, io.BytesIO(table.read()[:-1])))
