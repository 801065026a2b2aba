"""Run these with `pytest`. Add --punto-runtime=micropython or --punto-panels to try them harder."""

from pathlib import Path

from firmware.cards.card import parse
from punto.testing import CardApi, Punto

from .. import rules

GAME = Path(__file__).parent.parent


def test_a_right_guess_wins_the_stake_and_a_wrong_one_loses_it() -> None:
    assert rules.gain(rules.RED, parse("7H")) == 1000
    assert rules.gain(rules.RED, parse("7S")) == -1000


def test_a_win_outlasts_a_power_cut(punto: Punto) -> None:
    player = punto(game=GAME, cards="7H")
    player.press("top")
    assert player.events("guess")[0]["card"] == "7H"
    player.power_cut()
    player.expect("Streak 1", "Credits 1,010")


def test_it_plays_while_the_card_service_is_down(punto: Punto, card_api: CardApi) -> None:
    card_api.fault("error-500")
    player = punto(game=GAME)
    player.press("bottom")
    player.expect("offline")
    assert len(player.events("guess")) == 1


def test_it_survives_random_presses_and_power_cuts(punto: Punto) -> None:
    punto.play_at_random(game=GAME, moves=40, exact=True)
