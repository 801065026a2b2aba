"""Every page of every game opens in its fullest state, in one sitting and in a board's heap.

Names are interned for good, so this catches what a test of each page alone would not.
"""

from itertools import pairwise
from pathlib import Path

import pytest

from bench.fullest import TOURS, write_device
from firmware import GAMES
from firmware.boards.catalog import NAMES

ROADS_LATE = Path(__file__).parent / "data/inputs/script-roads-late.txt"
# Each panel size, and what else takes heap: two buttons, a battery gauge and a touch panel.
HUNGRIEST = ("reference", "t-display", "m5stack-core", "cyd")


def unasked_restarts(player):
    """Waking from deep sleep is a boot too."""
    names = [event.get("name", event["event"]) for event in player.log]
    return sum(pair[0] != "OFF" and pair[1] == "boot" for pair in pairwise(names))


@pytest.fixture
def fullest(punto, tmp_path):
    def start(game, board):
        write_device(tmp_path, board)
        return punto(game, runtime="micropython", board=board, data=tmp_path)

    return start


@pytest.mark.parametrize("board", HUNGRIEST)
def test_baccarat_at_the_end_of_a_shoe(fullest, board):
    player = fullest("baccarat", board)
    TOURS["baccarat"](player)
    pages = {"SQUEEZE", "ROADS", "ODDS", "HISTORY", "RECORDS", "CONFIRM", "HELP", "STATUS", "TEST"}
    assert pages <= set(player.screens())
    assert (unasked_restarts(player), len(player.events("stocked"))) == (0, 1)


@pytest.mark.parametrize("game", GAMES[1:])
def test_every_other_game(fullest, game):
    player = fullest(game, "cyd")
    TOURS[game](player)
    assert {"HELP", "STATUS", "TEST", "OFF"} <= set(player.screens())
    assert unasked_restarts(player) == 0


@pytest.mark.parametrize("board", sorted(set(NAMES) - set(HUNGRIEST)))
def test_every_other_board_opens_the_largest_page(fullest, board):
    player = fullest("baccarat", board)
    player.menu("Roads")
    assert player.screen == "ROADS"


def test_roads_opens_70_hands_into_a_shoe_that_was_really_played(punto):
    player = punto(runtime="micropython")
    player.script(ROADS_LATE.read_text())
    assert player.screen == "ROADS" and len(player.events("coup")) >= 70
    assert (len(player.events("boot")), len(player.events("stocked"))) == (1, 1)


def test_each_game_in_turn(fullest):
    player = fullest("baccarat", "reference")
    for game in *GAMES[1:], GAMES[0]:
        player.menu("Games", game)
        assert player.events("boot")[-1]["game"] == game


@pytest.mark.parametrize("trouble", ["battery 60", "fault flash-full on"])
def test_the_work_behind_an_open_page_fits_too(fullest, trouble):
    player = fullest("baccarat", "m5stack-core")
    player.script(trouble)
    for page in "Roads", "History":
        player.menu(page)
        player.wait(70_000)
        player.leave_menu()
    player.press("bottom")
    assert player.hand()["shoe"] == 1500
