"""The credits that the games share never go below zero."""

from pathlib import Path
from types import SimpleNamespace

import pytest

from firmware.money import debit
from punto.testing.saves import read_save, write_sections

INPUTS = Path(__file__).parents[1] / "data" / "inputs"


@pytest.mark.parametrize(("stake", "left"), [(0, 500), (500, 0), (501, None), (-1, None)])
def test_a_debit_is_paid_in_full_or_refused(stake, left):
    wallet = SimpleNamespace(bankroll=500)
    assert debit(wallet, stake) == (left is not None)
    assert wallet.bankroll == (500 if left is None else left)


def test_insurance_is_not_offered_once_another_game_has_spent_the_credits(punto, runtime, tmp_path):
    player = punto("blackjack", cards="9S AH 9D 9C", runtime=runtime, data=tmp_path)
    player.script((INPUTS / "script-insurance.txt").read_text())
    assert player.screen == "INSURANCE"
    assert player.events("screen")[-1]["taps"] == ["Go on", "", ""]
    assert player.events("boot")[-1]["bankroll"] == 0
    assert not list(tmp_path.glob("flash/saves/damaged-*"))
    player.press("top", "bottom")
    assert player.events("round")[-1]["hands"] == [["9S", "9D"]]


def test_a_record_with_a_negative_bankroll_opens_whole_with_no_credits(punto, runtime, tmp_path):
    write_sections(tmp_path, {"bankroll": -25_500, "playing": "sudoku", "game.other": [1, 2]})
    player = punto(runtime=runtime, data=tmp_path)
    assert player.screens() == ["GRID"]
    saved = read_save(tmp_path)
    assert (saved["bankroll"], saved["game.other"]) == (0, [1, 2])
