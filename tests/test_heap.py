"""Every part of every game opens in one sitting, within the heap that an ESP32 can spare.

Names are interned for good, so this catches what a test of each part alone would not.
"""

import json

import pytest

from firmware.boards.catalog import NAMES, profile

LONG_CONFIG = {"wifi": {"ssid": "Home", "password": "made up"}, "verify": True}


@pytest.fixture
def configured(punto, tmp_path):
    """A real board always has a config, and reading one takes code of its own."""

    def start(board="reference", **options):
        config = LONG_CONFIG | {"panel": {"spi": profile(board)["panel"]["spi"]}}
        (tmp_path / "flash").mkdir(exist_ok=True)
        (tmp_path / "flash/config.json").write_text(json.dumps(config))
        return punto(runtime="micropython", board=board, data=tmp_path, **options)

    return start


def visit(player, *pages):
    for page in pages:
        player.menu(page)
        player.press("bottom")
        player.hold("top")
        player.leave_menu()


def had_no_shortage(player):
    return not [event for event in player.events("trouble") if "memory" in event["text"]]


@pytest.mark.parametrize("board", NAMES)
def test_baccarat_with_side_bets_and_every_page_while_a_shoe_arrives(configured, board):
    player = configured(board, faults=["slow"])
    player.menu("Bets", "Tie", "Dragon Bonus B", "Lucky 6", "Done")
    player.press("bottom")
    player.hand()
    visit(player, "Roads", "Odds", "History", "Help", "Status", "Test card")
    player.menu("Pace", "Pace", "Rules", "New shoe")
    player.press("center")
    assert player.hand()["source"] == "api"
    player.press("center", "top")  # Off, and on again.
    assert player.hand()["shoe"] == 2 and had_no_shortage(player)


def test_a_restart_that_frees_the_heap_keeps_the_bets_and_is_not_logged_as_a_boot(configured):
    player = configured("m5stack-core")
    player.press("bottom")
    player.hand()
    player.press("bottom", "center")
    visit(player, "Roads", "Odds", "History", "Help", "Status", "Test card")
    assert player.events("restart") and len(player.events("boot")) == 1
    assert player.hand()["bets"] == {"player": 1000}


@pytest.mark.parametrize("fault", ["flash-full", "flash-read-only"])
def test_a_restart_frees_the_heap_and_loses_nothing_while_nothing_can_be_saved(configured, fault):
    player = configured("m5stack-core", cards="9S 2H KD 3C 8S 2D KH 3D")
    player.fault(fault)
    player.press("center")
    player.hand()
    visit(player, "Roads", "Odds", "History", "Help", "Status", "Test card")
    assert player.events("restart") and player.sees("NOT SAVED")
    assert player.hand()["bankroll"] == 102_000


@pytest.mark.parametrize("trouble", ["battery 60", "fault wifi-off on"])
def test_work_behind_a_waiting_game_survives_a_full_heap(configured, trouble):
    player = configured("m5stack-core")
    player.menu("Bets", "Tie", "Dragon Bonus B", "Lucky 6", "Done")
    player.press("bottom")
    player.hand()
    player.script(trouble)
    for page in "Roads", "Odds", "History", "Help":
        visit(player, page)
        player.wait(30_000)
        player.hand()
        player.wait(30_000)
    assert len(player.events("coup")) == 5 and len(player.events("boot")) == 1


def test_blackjack_with_the_coach_in_every_preset(configured):
    player = configured(game="blackjack", faults=["slow"])
    player.menu("Coach")
    player.leave_menu()
    for preset in "Classic", "Arcade", "Casino":
        visit(player, "Help", "Status")
        player.menu("Preset", preset)
        rounds = len(player.events("round"))
        for _ in range(30):
            if len(player.events("round")) < rounds + 2:
                player.press("bottom" if player.screen == "PLAY" else "top")
        assert len(player.events("round")) == rounds + 2
    assert had_no_shortage(player)


def test_each_game_in_turn(configured):
    player = configured()
    for game, screen in ("Sudoku", "GRID"), ("Blackjack", "BET"), ("Baccarat", "BET"):
        visit(player, "Help", "Status")
        player.menu("Games", game)
        assert (player.screen, player.events("boot")[-1]["game"]) == (screen, game.lower())


def test_a_fetch_gives_way_to_a_press_and_then_finishes(punto):
    player = punto(runtime="micropython", faults=["slow-link"])
    sockets = player.hardware.sockets
    player.wait(3000)
    assert sockets.connections and "+" in player.text
    player.press("center")
    assert not sockets.connections and "+" not in player.text
    player.wait(120_000)
    assert player.hand()["source"] == "api" and had_no_shortage(player)
