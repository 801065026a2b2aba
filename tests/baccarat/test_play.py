"""Whole hands, through the pins, the SPI bus and HTTP."""

import pytest

from tests.baccarat.hands import BANKER_NATURAL, BOTH_DRAW, PLAYER_NATURAL, TIE, seated

STATES = ["BET", "DEAL", "THIRD", "FINAL", "REPLAY"]


def test_a_newcomer_is_told_how_to_play_and_wins_on_banker(punto, runtime):
    player = punto(runtime=runtime, cards=BOTH_DRAW)
    player.expect("Credits 1,000", "Bet on Player or Banker", "Chip 10", "Deal")
    assert not player.sees("burns")
    player.press("top")
    player.expect("Chip 10: pick a side")
    player.press("bottom", "top")
    player.expect("Credits 990", "2S 10H", "KC 5H", "10 on Banker")
    assert not player.sees("4D")
    player.press("top")
    player.expect("4D", "2C", "Player 2 draws", "Banker 5 draws against a 4")
    player.press("top")
    player.expect("BANKER WINS", "+9.50", "Credits 1,009.50")
    assert player.screens() == ["WAIT", *STATES]
    [coup] = player.events("coup")
    assert (coup["player"], coup["banker"]) == (["2S", "0H", "4D"], ["KC", "5H", "2C"])


def test_each_main_bet_wins_loses_and_pushes(punto):
    player = punto(cards=f"{PLAYER_NATURAL} {BANKER_NATURAL} {TIE} " * 3)
    for bet, nets in {
        lambda: player.press("center"): [1000, -1000, 0],
        lambda: player.press("bottom"): [-1000, 950, 0],
        lambda: player.hold("center"): [-1000, -1000, 8000],
    }.items():
        bet()
        assert [player.hand()["net"] for _ in nets] == nets
        player.press("bottom")
    player.expect("Credits 1,059.50", "P 3 B 3 T 3")
    assert player.screens() == ["WAIT", *STATES * 9, "BET"]


def test_the_other_side_takes_the_stake_and_holding_bottom_clears(punto):
    player = punto()
    player.hold("center")
    player.press("center")
    player.hold("bottom")
    player.press("top")
    player.expect("pick a side")
    player.press("center", "center", "bottom")
    player.hold("center")
    assert player.hand()["bets"] == {"banker": 2000, "tie": 1000}


def test_only_top_moves_an_open_hand_on(punto):
    player = punto(cards=BOTH_DRAW)
    player.press("center")
    for state in "DEAL", "THIRD":
        player.press("top")
        before = player.text
        player.press("center", "bottom")
        player.hold("center")
        player.hold("bottom")
        player.wait(10_000)
        assert (player.screen, player.text) == (state, before)
    assert player.hand()["bets"] == {"player": 1000}


def test_third_passes_by_itself_if_nobody_draws(punto):
    player = punto(cards=PLAYER_NATURAL)
    player.press("center", "top", "top")
    assert player.screens()[-3:] == ["THIRD", "FINAL", "REPLAY"]


def test_replay_offers_the_same_bet_or_a_new_one(punto):
    player = punto()
    player.press("center", "center")
    player.hand()
    player.press("top")
    assert player.screen == "DEAL"
    assert player.hand()["bets"] == {"player": 2000}
    player.press("bottom", "top")
    player.expect("pick a side")


@pytest.mark.parametrize(("after_ms", "screen"), [(200, "REPLAY"), (400, "DEAL")])
def test_replay_ignores_presses_for_400_ms(punto, after_ms, screen):
    player = punto(cards=BOTH_DRAW)
    player.press("center", "top", "top")
    player.tap("top")
    assert player.device.run(1000, lambda: player.screen == "REPLAY")
    player.device.run(after_ms)
    player.press("top")
    assert player.screen == screen


@pytest.mark.parametrize("button", ["top", "center", "bottom"])
def test_turning_off_blanks_the_panel_and_any_button_only_turns_it_on(punto, button):
    player = punto()
    player.press("center")
    player.hand()
    player.wait(5000)
    before = player.picture()
    player.press("center")
    assert player.screen == "OFF"
    assert player.picture().getbbox() is None
    assert not player.hardware.radio.isconnected()
    player.wait(30_000)
    player.press(button)
    assert (player.screen, player.picture()) == ("REPLAY", before)
    player.wait(10_000)
    assert player.hardware.radio.isconnected()


def test_a_same_bet_that_is_too_dear_opens_bet_and_says_why(punto, tmp_path):
    player = punto(data=seated(tmp_path, BANKER_NATURAL, bankroll=1500))
    player.press("center")
    player.hand()
    player.press("top")
    assert player.screen == "BET"
    player.expect("Can't afford same bet")
    player.press("center", "center")
    player.expect("Not enough credits")
    assert player.hand()["bets"] == {"player": 500}


def test_a_player_who_is_broke_gets_a_fresh_start_that_lasts(punto, tmp_path):
    player = punto(runtime="micropython", data=seated(tmp_path, BANKER_NATURAL, bankroll=1050))
    player.press("center")
    assert player.hand()["bankroll"] == 50
    player.press("top")
    player.expect("Out of credits", "Fresh start")
    player.press("top")
    player.power_cut()
    assert player.screen == "BET"
    player.expect("Credits 1,000")


def test_a_restart_reopens_the_same_hand(punto, runtime):
    player = punto(runtime=runtime, cards=BOTH_DRAW)
    player.press("bottom", "top", "top")
    player.power_cut()
    assert player.screen == "DEAL"
    player.expect("Credits 990", "2S 10H", "10 on Banker")
    assert player.hand()["bankroll"] == 100_950
    player.power_cut()
    assert (player.screen, len(player.events("coup"))) == ("BET", 1)


def test_another_chip_costs_2048_bytes_at_most(punto):
    player = punto()
    spi = player.hardware.spi
    player.wait(5000)
    player.press("center")  # The first also lights its spot, and turns TOP's label into Deal.
    for _ in range(11):  # To a stake of three digits.
        before = spi.bytes_sent
        player.press("center")
        assert 0 < spi.bytes_sent - before <= 2048


def test_nothing_is_sent_while_idle(punto):
    player = punto(cards=BOTH_DRAW)
    player.wait(5000)
    for button in "center", "top", "top", "top":
        player.press(button)
        before = player.hardware.spi.bytes_sent
        player.wait(90_000)
        assert player.hardware.spi.bytes_sent == before


def test_no_pixel_is_sent_twice_in_an_update(punto):
    player = punto(cards=BOTH_DRAW)
    before = player.hardware.panel.pixels_sent_twice
    player.press("center")
    player.hand()
    assert player.hardware.panel.pixels_sent_twice == before
