"""The dealer drill, on a device."""

import json
import shutil
from pathlib import Path

import pytest

from firmware.cards.card import parse
from firmware.games.drill.drill import Drill
from firmware.games.drill.questions import LINES
from punto.testing import PANEL_BOARDS
from punto.testing.saves import read_save, write_save


def dealt(data, player="2S KD QS", banker="4S KC", stake=0, **more):
    """By default Banker stands on 4 against a queen, and wins."""
    hands = [[parse(code) for code in hand.split()] for hand in (player, banker)]
    state = Drill({"level": 1}, {}).to_save() | {"hand": [240, *hands, stake, 0]}
    write_save(data, game__drill=state | {"to_come": [438]} | more)
    return data


def test_a_hand_that_is_called_right(punto, tmp_path, runtime):
    player = punto("drill", data=dealt(tmp_path), runtime=runtime)
    for question, button in (
        ("A natural?", "bottom"),
        ("Does Player draw?", "center"),
        ("Does Banker draw?", "bottom"),
        ("Who wins?", "bottom"),
    ):
        player.expect(question, "PLAYER ?")
        assert ("QS" in player.text) == (question in ("Does Banker draw?", "Who wins?"))
        player.press(button)
    player.expect("Banker wins 4 to 2", "4 of 4 right", "Streak 4")
    assert [event["is_right"] for event in player.events("answer")] == [True] * 4
    player.press("center")
    player.expect("A natural?")


def test_a_mistake_shows_the_rule_until_it_is_dismissed(punto, tmp_path):
    player = punto("drill", data=dealt(tmp_path, step=2, streak=7, best=7))
    player.press("top")  # It has no label here.
    player.tap("center")
    player.press("center")  # One tap too many.
    player.power_cut()
    player.expect("Wrong. Banker 4 stands", "draws against 2 to 7, and a queen is 0", "Streak 0")
    (answer,) = player.events("answer")
    assert (answer["is_right"], answer["line"], answer["given"]) == (False, "4", "Draws")
    player.menu("Accuracy")
    player.expect("Banker 3 not yet Banker 4 0%", "Best streak 7")


def test_the_second_level_asks_what_a_banker_bet_pays(punto, tmp_path):
    player = punto("drill", data=dealt(tmp_path, state="DONE", step=3, to_come=[90]))
    player.menu("Level", "Totals")
    player.leave_menu()
    player.press("top")
    player.expect("PLAYER 0", "BANKER 9")
    player.press("center", "bottom")
    stake = int(next(text for text in player.text if "on Banker pays?" in text).split()[0])
    place = player.device.console.screen["taps"].index(f"{stake * 0.95:.2f}")
    player.press(("top", "center", "bottom")[place])
    player.expect("3 of 3 right")


def test_a_finger_answers_and_goes_on(punto, tmp_path):
    player = punto("drill", board="cyd", data=dealt(tmp_path))
    player.touch("No", "Stands", "Go on", "Stands", "Banker", "Deal")
    assert [event["is_right"] for event in player.events("answer")] == [True, False, True, True]
    player.expect("A natural?")


def test_a_question_waits_through_a_change_of_game(punto):
    player = punto("drill")
    player.press("bottom")
    before = player.picture()
    player.menu("Games", "Scorecard")
    player.menu("Games", "Dealer drill")
    assert player.picture() == before


def test_scores_are_reset_only_after_a_yes(punto, tmp_path):
    player = punto("drill", data=dealt(tmp_path, best=9))
    for answer, best in ("No", 9), ("Yes", 0):
        player.menu("Reset scores", answer)
        assert read_save(tmp_path)["game.drill"]["best"] == best


def test_the_first_format_opens_and_goes_on(punto, tmp_path, runtime):
    shutil.copytree(Path(__file__).parent / "saves-v1", tmp_path / "flash/saves")
    player = punto(data=tmp_path, runtime=runtime)
    player.expect("7C 2D", "Wrong. Banker 4 draws", "Best streak 2")
    player.press("center")
    player.expect("4C", "Who wins?")
    player.menu("Accuracy")
    player.press("bottom")
    player.expect("Naturals 50% Player's draw 0% The winner 66% Payouts 0%")


@pytest.mark.parametrize("labels", ["right", "bottom"])
@pytest.mark.parametrize("panel", PANEL_BOARDS)
def test_a_veteran_sees_every_rule_and_page_whole_in_a_boards_heap(punto, tmp_path, panel, labels):
    veteran = {"scores": [[99_998, 99_999]] * len(LINES), "best": 9999, "streak": 9999}
    dealt(tmp_path, "2S KD QS", "3S KC AH", 49_500, missed=list(range(430, 442)), **veteran)
    (tmp_path / "flash/config.json").write_text(json.dumps({"panel": {"labels": labels}}))
    player = punto("drill", data=tmp_path, board=panel, runtime="micropython")
    for wrong in "center", "bottom", "bottom", "top", "bottom":
        player.press(wrong, "center")
    player.expect("0 of 5 right")
    for page in "Accuracy", "Help", "Reset scores":
        player.menu(page)
        player.press("bottom")
        assert player.stats()["heap_used"] < 140_000
        player.leave_menu()


def test_how_it_looks(punto, tmp_path, board):
    scores = [[9, 10], [5, 9], [12, 12], [0, 1], [0, 0], [7, 8], [3, 3]] + [[30, 31]] * 4
    player = punto("drill", board=board, data=dealt(tmp_path, stake=3500, scores=scores, best=21))
    pictures = [player.picture()]
    for buttons in "bottom center", "center", "top", "bottom", "top":
        player.press(*buttons.split())
        pictures.append(player.picture())
    player.menu("Accuracy")
    punto.looks_like(f"drill-{board}", [*pictures, player.picture()])
