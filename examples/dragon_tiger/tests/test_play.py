"""The game on a simulated device."""

from pathlib import Path

import pytest

from punto.testing import PANEL_BOARDS, Punto

GAME = Path(__file__).parent.parent


def test_a_tie_pays_eight_to_one_and_takes_half_of_the_other_bets(punto: Punto) -> None:
    player = punto(game=GAME, cards="7S 7H AS 2D", runtime="micropython")
    player.press("center", "center")
    player.hold("center")
    player.menu("Help")  # The bets outlast the menu, and a board's heap holds all of it.
    player.leave_menu()
    player.press("top")
    player.expect("TIE", "+70", "Credits 1,070")
    player.press("top")
    assert player.events("hand") == [
        {"event": "hand", "cards": ["7S", "7H"], "winner": "Tie", "net": 7000},
        {"event": "hand", "cards": ["AS", "2D"], "winner": "Tiger", "net": -3000},
    ]


def test_a_power_cut_during_the_deal_cannot_undo_a_loss(punto: Punto) -> None:
    player = punto(game=GAME, cards="3S KH", bankroll=1000)
    player.press("center")
    player.tap("top")
    assert player.screen == "BET"  # The cards are still on their way.
    player.power_cut()
    player.expect("TIGER WINS", "-10", "Credits 0")
    player.press("top")
    assert len(player.events("hand")) == 1  # There is nothing left to bet again.
    player.press("bottom")
    assert player.screen == "BROKE"


@pytest.mark.parametrize("board", PANEL_BOARDS)
def test_how_it_looks(punto: Punto, board: str) -> None:
    player = punto(game=GAME, board=board, cards="KH 9S QS 4D 3C 10D 2H 5S 6D JC 8S 8H")
    pictures = [player.picture()]
    player.press("center", "center", "top")
    pictures.append(player.picture())
    player.press("top", "top", "top", "top")
    pictures.append(player.picture())
    player.press("bottom")
    player.menu("Chip", "Chip")
    pictures.append(player.picture())
    player.choose("Help")
    pictures.append(player.picture())
    player.leave_menu()
    player.press("bottom", "bottom", "bottom")
    player.hold("center")
    pictures.append(player.picture())
    player.press("top")
    pictures.append(player.picture())
    player.press("bottom", "center")
    pictures.append(player.picture())
    punto.looks_like(f"tour-{board}", pictures)


def test_it_survives_random_presses_and_power_cuts(punto: Punto) -> None:
    punto.play_at_random(game=GAME, moves=40)
