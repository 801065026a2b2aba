"""The games share one bankroll, and a change of game loses nothing."""

from pathlib import Path

import pytest

from punto.testing.album import DEFAULT_ALBUM
from punto.testing.random_play import RandomPlay
from punto.testing.saves import read_save, write_save

FRESH_START_SCRIPT = Path(__file__).parent / "data" / "script-fresh-start.txt"
PLAYER_WINS = "9S 2H KD 3C"


@pytest.mark.parametrize("fault", ["flash-full", "flash-read-only"])
def test_with_nothing_being_saved_each_game_carries_on_where_it_was_left(punto, runtime, fault):
    player = punto(runtime=runtime, cards=f"{PLAYER_WINS} 8S 2D KH 3D")
    player.fault(fault)
    player.press("center")
    player.hand()
    player.press("top")
    open_hand = player.picture()
    for _ in range(2):
        player.menu("Games", "Sudoku")
        player.key("e")
        player.menu("Hint")
        player.press("center")
        grid = [row for row in player.text if len(row) == 9 and "." in row]
        player.menu("Games", "Blackjack")
        player.menu("Games", "Sudoku")
        assert grid and grid == [row for row in player.text if len(row) == 9 and "." in row]
        player.menu("Games", "Baccarat")
        assert player.screen == "DEAL" and player.sees("NOT SAVED")
    assert player.picture() == open_hand
    games = [boot["game"] for boot in player.events("boot")]
    assert games == ["baccarat", *["sudoku", "blackjack", "sudoku", "baccarat"] * 2]

    player.fault(fault, False)
    assert player.hand()["bankroll"] == 102_000
    player.power_cut()
    player.expect("Credits 1,020")


def test_play_that_waited_out_a_restart_is_not_brought_back_by_a_later_one(punto):
    player = punto(cards=f"{PLAYER_WINS} 8S 2D KH 3D")
    player.fault("flash-full")
    player.menu("Games", "Sudoku")
    player.fault("flash-full", False)
    player.menu("Games", "Baccarat")
    player.press("center")
    player.hand()
    player.power_cut()
    player.expect("Credits 1,010")


def test_with_nowhere_at_all_to_keep_the_play_the_game_is_not_changed(punto):
    player = punto(cards=PLAYER_WINS)
    player.fault("flash-full")
    player.fault("nvs-full")
    player.press("center")
    player.hand()
    player.menu("Games", "Sudoku")
    player.expect("would lose your play")
    player.press("top")
    assert (player.screen, len(player.events("boot"))) == ("REPLAY", 1)
    player.expect("1,010")


def test_no_fresh_start_is_given_while_a_stake_is_on_another_table(punto, runtime):
    player = punto(runtime=runtime, cards=PLAYER_WINS)
    player.script(FRESH_START_SCRIPT.read_text())
    assert not player.events("fresh_start")
    assert player.events("coup")[-1]["bankroll"] == 200_000


def test_a_player_with_a_stake_on_the_blackjack_table_is_shown_the_way_there(punto, board):
    player = punto(board=board, game="blackjack", bankroll=1000, cards="KS 9H 6D 8C KD")
    player.press("top")
    player.menu("Games", "Baccarat")
    player.expect("Out of credits", "10 on the blackjack table")
    player.press("center")
    assert player.screen == "PLAY"
    player.press("center")  # A bust, so now there is nothing left anywhere.
    player.menu("Games", "Baccarat")
    player.press("top")
    player.expect("Credits 1,000")


INSURABLE, PAIR = "9S AH 9D 9C", "8S 6H 8D 9C"
# A game, its first cards, the script that reaches a question, and that question's screen.
QUESTIONS = {
    "a bet with side bets": ("baccarat", "", "hold center; press bottom", "BET"),
    "the first four cards": ("baccarat", "", "press center; press top", "DEAL"),
    "a third card": ("baccarat", "2S KC 0H 5H", "press center; press top; press top", "THIRD"),
    "a squeeze": (
        "baccarat",
        "",
        "hold top; choose Pace; choose Pace; hold top; hold top; press center; press top",
        "SQUEEZE",
    ),
    "the same bet": ("baccarat", PLAYER_WINS, "press center; press top until REPLAY", "REPLAY"),
    "a blackjack bet": ("blackjack", "", "hold center", "BET"),
    "insurance": ("blackjack", INSURABLE, "press top", "INSURANCE"),
    "a double or a split": ("blackjack", PAIR, "press top", "PLAY"),
    "a split hand": ("blackjack", f"{PAIR} 8H", "press top; hold bottom", "PLAY"),
    "the next round": ("blackjack", PAIR, "press top; press bottom", "RESULT"),
    "the tray": ("blackjack", PAIR, "press top; press bottom; press bottom", "CHIPS"),
    "a digit": ("sudoku", "", "press bottom; press center; press bottom", "GRID"),
}


def lose_every_credit(player, game):
    """In one hand, at the other card table."""
    if game == "baccarat":
        player.menu("Games", "Blackjack")
        player.hold("center")
        player.hold("center")
        player.stack("9S KH 9D AC")
        player.press("top")
    else:
        player.menu("Games", "Baccarat")
        player.press("top", "top", "top", "top", "bottom")
        player.stack(PLAYER_WINS)
        player.hand()


@pytest.mark.parametrize("question", QUESTIONS)
def test_random_play_after_the_credits_were_lost_in_the_middle_of(punto, tmp_path, question):
    game, cards, script, screen = QUESTIONS[question]
    write_save(tmp_path, bankroll=15_000, playing=game)
    player = punto(data=tmp_path, faults=["wifi-unset"])
    if cards:
        player.stack(cards)
    player.script(script.replace("; ", "\n"))
    assert player.screen == screen
    lose_every_credit(player, game)
    assert read_save(tmp_path)["bankroll"] == 0

    player.menu("Games", game)
    RandomPlay(player, tmp_path, lambda _: None, DEFAULT_ALBUM, False).run(15, seed=len(question))
    paid = player.events("coup") + player.events("round") + player.events("boot")
    assert min(event["bankroll"] for event in paid) == 0


@pytest.mark.parametrize("gap_ms", [30, 300, 500])
def test_a_double_tap_on_choose_makes_no_move_in_the_next_game(punto, gap_ms):
    player = punto("blackjack", cards="0S 9H KD 9C 5S")
    player.press("top")
    player.menu("Games", "Baccarat")
    player.menu("Games")
    player.press("bottom")
    player.tap("center")
    player.device.run(gap_ms)
    player.press("center")
    assert (player.screen, player.events("round")) == ("PLAY", [])


def test_another_games_faulty_at_stake_does_not_stop_a_fresh_start(punto, tmp_path):
    table = {"casino": {"phase": "PLAY"}}  # It has no stakes.
    write_save(tmp_path, bankroll=0, game__blackjack=table)
    player = punto(data=tmp_path)
    player.press("top")
    player.expect("Credits 1,000")


def test_a_game_with_a_title_of_its_own_says_only_not_saved(punto):
    assert punto("sudoku", faults=["flash-full"]).text[0] == "NOT SAVED"
