"""Scorecard, as somebody at a real table uses it."""

import json

import pytest

from firmware.games.baccarat.roads import MARKS, ask
from firmware.games.scorecard.sheet import MOST_HANDS
from punto.testing import PANEL_BOARDS
from punto.testing.saves import read_save, write_save
from tests.baccarat.hands import LONG_SHOE


def scoring(data, results, shoe=1, kept=()):
    write_save(data, game__scorecard={"shoe": shoe, "results": results})
    if kept:
        journal(data).write_text("".join(f"{line}\n" for line in kept))
    return data


def journal(data):
    return data / "flash/saves/scorecard.log"


def saved(data):
    return tuple(read_save(data)["game.scorecard"][key] for key in ("shoe", "results"))


def test_a_tap_is_a_hand_and_is_saved_at_once(punto, tmp_path, runtime):
    player = punto("scorecard", data=tmp_path, runtime=runtime)
    player.press("center", "bottom", "bottom", "top")
    player.key("p")
    player.power_cut()
    player.expect("PLAYER 2 TIE 1 BANKER 2", "Next: hand 6")
    assert saved(tmp_path) == (1, "PBBTP")
    answers = {"B": ask("PBBTP", "banker"), "P": ask("PBBTP", "player")}
    assert player.device.console.screen["ask"] == answers
    player.hold("center")
    assert player.screen == "ROADS"


@pytest.mark.parametrize("game", ["scorecard", "drill"])
@pytest.mark.parametrize("has_psram", [False, True])
def test_it_needs_no_credits_and_no_network(punto, game, has_psram):
    heap = 1_000_000 if has_psram else 112_000
    player = punto(game, bankroll=0, runtime="micropython", heap=heap)
    player.press("center", "bottom", "center")
    player.wait(20_000)
    assert set(player.screens()) <= {"SCORE", "ASK", "MISTAKE", "DONE"}
    assert not player.events("stocked") and player.stats()["http_requests"] == 0
    assert has_psram or not player.hardware.memory.has_radio_started


def test_pairs_are_marked_by_holding_or_from_the_menu(punto, tmp_path):
    player = punto("scorecard", data=scoring(tmp_path, "PB"))
    seen = []
    for _ in range(4):
        player.hold("bottom")
        seen.append(saved(tmp_path)[1])
    assert seen == ["Pb", "PC", "Pc", "PB"]
    player.menu("Banker pair", "Player pair", "Banker pair")
    assert saved(tmp_path) == (1, "Pb")


def test_a_finger_scores_on_the_spots_and_marks_pairs(punto, tmp_path):
    player = punto("scorecard", board="cyd", data=tmp_path)
    player.touch("Banker", "Banker pair", "Player", "Player pair", "Banker pair", "Player pair")
    player.touch("Tie", "Roads")
    assert saved(tmp_path) == (1, "CQT") and player.screen == "ROADS"


def test_undo_goes_back_to_the_start_of_the_shoe_and_no_further(punto, tmp_path):
    player = punto("scorecard", data=scoring(tmp_path, "PcT", 2, ["1 BBP"]))
    for left in "Pc", "P", "", "":
        player.menu("Undo")
        assert saved(tmp_path) == (2, left) and player.screen == "SCORE"
    player.menu("New shoe")
    assert saved(tmp_path) == (2, "") and journal(tmp_path).read_text() == "1 BBP\n"


def test_new_shoe_keeps_the_old_one_and_can_be_taken_back(punto, tmp_path):
    player = punto("scorecard", data=scoring(tmp_path, "PB"))
    player.menu("New shoe")
    assert saved(tmp_path) == (2, "")
    player.menu("Take back")
    player.press("top")
    player.menu("New shoe")
    player.press("bottom")
    player.menu("Kept shoes")
    assert player.device.console.screen["items"] == ["Shoe 1"]
    player.expect("3 hands", "P 1 B 1 T 1")
    player.press("center")
    assert player.screen == "ROADS" and saved(tmp_path) == (2, "B")


@pytest.mark.parametrize("after", range(1, 6))
def test_a_power_cut_during_new_shoe_loses_no_hand(punto, tmp_path, after):
    player = punto("scorecard", data=scoring(tmp_path, "PBt"))
    player.power_cut(after)
    player.menu("New shoe")
    player.power_cut()
    if player.sees("Shoe 1"):
        player.menu("New shoe")
    player.expect("Shoe 2")
    assert journal(tmp_path).read_text().splitlines()[-1] == "1 PBt"


@pytest.mark.parametrize("fault", ["flash-full", "flash-read-only"])
def test_a_shoe_that_cannot_be_kept_stays_on_the_scorecard(punto, tmp_path, fault):
    player = punto("scorecard", data=scoring(tmp_path, "PBB", 2, ["1 BBP"]))
    player.fault(fault)
    player.menu("New shoe")
    player.expect("Not kept")
    player.press("center")
    player.expect("PLAYER 1 TIE 0 BANKER 2", "NOT SAVED")
    assert journal(tmp_path).read_text() == "1 BBP\n"


def test_a_lost_save_does_not_reuse_the_numbers_of_kept_shoes(punto, tmp_path):
    scoring(tmp_path, "", kept=["1 BBP", "2 PPT"])
    (tmp_path / "flash/saves/state").unlink()
    punto("scorecard", data=tmp_path).expect("Shoe 3")


def test_kept_shoes_says_how_many_are_lost(punto, tmp_path):
    player = punto("scorecard", data=scoring(tmp_path, "", 9, ["7 BBP", "8 PPT"]))
    player.menu("Kept shoes")
    player.expect("Lost shoes 6")


@pytest.mark.parametrize("labels", ["right", "bottom"])
@pytest.mark.parametrize("panel", PANEL_BOARDS)
def test_the_fullest_scorecard_opens_every_page_in_a_boards_heap(punto, tmp_path, panel, labels):
    longest = ("PBBPPPBBBB" * 20 if labels == "right" else MARKS[9:11] * 100)[:MOST_HANDS]
    kept = [f"{number} {longest}" for number in range(4960, 5000)]
    scoring(tmp_path, longest[:-1], 5000, kept)
    (tmp_path / "flash/config.json").write_text(json.dumps({"panel": {"labels": labels}}))
    player = punto("scorecard", data=tmp_path, board=panel, runtime="micropython")
    player.press("top", "center")
    player.expect("Full")
    assert saved(tmp_path) == (5000, longest[:-1] + "T")
    for pages in ["Roads"], ["Help"], ["Kept shoes", "Shoe 4999"]:
        player.menu(*pages)
        assert player.stats()["heap_used"] < 140_000
        player.leave_menu()
    player.menu("New shoe")
    player.expect("Shoe 5001")


def test_how_it_looks(punto, tmp_path, board):
    pictures = [punto("scorecard", board=board).picture()]
    player = punto("scorecard", board=board, data=scoring(tmp_path, LONG_SHOE[:20], 3))
    player.press("bottom")
    pictures.append(player.picture())
    player.hold("bottom")
    pictures.append(player.picture())
    punto.looks_like(f"scorecard-{board}", pictures, 3)
