"""Typing in sudoku and in classic blackjack, and the ways out of a classic game."""

import pytest

from tests.sudoku.demo import SOLUTION

DELETE, RIGHT_ARROW = "\x1b[3~", "\x1b[C"


def test_a_typed_digit_goes_in_at_once_and_three_keys_erase_it(punto, runtime, tmp_path):
    (tmp_path / "puzzle").write_text("." + SOLUTION[1:80] + ".")
    player = punto(runtime=runtime, puzzle=tmp_path / "puzzle")
    for eraser in "0", "\b", "\x7f", DELETE:
        player.key("7" + RIGHT_ARROW)
        player.expect("7" + SOLUTION[1:9])
        player.key(eraser)
        player.expect("." + SOLUTION[1:9])
    player.key("d50")  # A given cell does not change.
    player.expect("." + SOLUTION[1:9])


@pytest.fixture
def classic(punto):
    player = punto(preset="classic", cards="KS 9H QD 0C KH 9D QS 0D")
    player.touch("Go on", "Go on")
    return player


def test_a_typed_bet_can_be_corrected_or_cancelled(classic):
    classic.script("key 1,0005\nbackspace\npress center")
    assert "1,000" in classic.text
    for way_out in "key q", "hold center", "backspace\nbackspace":
        classic.script("key 7\n" + way_out)
        assert "1,000" in classic.text
    classic.script("key 12,50\npress center\nexpect A comma is for thousands")


def test_a_classic_game_ends_with_a_hold(classic):
    classic.touch("Deal", "Stand")
    classic.hold("center")
    classic.choose("Blackjack")
    assert classic.screen == "INTRO"


def test_switching_betting_back_on_gives_a_bet(classic):
    classic.menu("Betting")
    classic.leave_menu()
    classic.touch("Stand")
    classic.menu("Betting")
    classic.power_cut()
    classic.touch("Same bet")
    assert classic.screen == "BET"
    classic.touch("Deal", "Stand")
    assert [round["net"] for round in classic.events("round")] == [0, 1000]
