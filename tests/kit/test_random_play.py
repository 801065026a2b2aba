"""The ready-made check passes sound games, and fails each kind of flawed one."""

import re
from pathlib import Path

import pytest

from sim.errors import SimulatorError
from tests.kit.games import counter


@pytest.mark.parametrize("game", ["baccarat", "blackjack", "sudoku", "scorecard", "drill"])
def test_our_own_games_pass(punto, game):
    player = punto.play_at_random(game, moves=40)
    assert [boot["game"] for boot in player.events("boot")][:3] == [game] * 3


def test_the_game_without_a_flaw_passes(punto, tmp_path):
    player = punto.play_at_random(counter(tmp_path), moves=10, exact=True)
    assert not player.sees("Count 0")


@pytest.mark.parametrize(
    ("flaw", "exact", "message"),
    [
        ("crashes", False, "ZeroDivisionError"),
        ("clips", False, "text was clipped on COUNT: 'Count wide wide"),
        (
            "ignores its save",
            False,
            "did not resume: the game came back as if it had saved nothing",
        ),
        ("cannot read its save", False, "TypeError"),
        ("saves too much", False, "the save would be larger than 16384 bytes"),
        ("never saves winnings", False, "did not resume: only 1,000 credits were saved"),
        ("never saves", True, "did not resume: another screen came back"),
    ],
)
def test_a_flaw_is_found_and_the_moves_are_kept(punto, tmp_path, flaw, exact, message):
    # `watching` ends the device with the failure, as the plugin does. It would fail this test too.
    with pytest.raises((AssertionError, SimulatorError), match=message) as caught, punto.watching():
        punto.play_at_random(counter(tmp_path, flaw), moves=30, exact=exact)
    moves = re.search(r"are the script (.*)", caught.value.__notes__[0])
    assert "press top" in Path(moves[1]).read_text()
