"""Every screen on every layout. The `play` fixture fails a test in which any text is clipped."""

import json

import pytest

from punto.testing import PANEL_BOARDS
from tests.baccarat.hands import (
    BANKER_NATURAL,
    BOTH_DRAW,
    LONG_SHOE,
    PAIRS,
    PLAYER_NATURAL,
    TIE,
    seated,
)

FORTUNE = 100_000_000


class Album(list):
    def __init__(self, player):
        self.player = player

    def take(self, name):
        assert self.player.screen == name
        self.append(self.player.picture())

    def take_passing(self, name):
        assert self.player.device.run(5000, lambda: self.player.screen == name)
        self.take(name)


def test_screenshots_of_a_newcomers_first_hand(punto, board):
    player = punto(board=board, cards=BOTH_DRAW, settle=False)
    album = Album(player)
    album.take_passing("WAIT")
    player.settle()
    album.take("BET")
    player.press("bottom", "bottom")
    player.hold("center")
    album.take("BET")
    player.press("top")
    album.take("DEAL")
    player.press("top")
    album.take("THIRD")
    player.tap("top")
    album.take_passing("FINAL")
    player.settle()
    album.take("REPLAY")
    player.menu("Table", "Pace", "Pace")
    player.leave_menu()
    player.press("top")
    album.take("SQUEEZE")
    player.press("top")
    player.down("center")
    player.device.run(1200)
    album.append(player.picture())
    player.up("center")
    player.hand()
    player.menu("Clear bets")
    player.press("top", "top")
    album.take("BET")
    punto.looks_like(f"baccarat-hand-{board}", album)


def test_screenshots_of_the_end_of_a_long_shoe(punto, board, tmp_path):
    cards = f"{BANKER_NATURAL} {PLAYER_NATURAL}"
    data = seated(tmp_path, cards, bankroll=1000, results=LONG_SHOE, left=18)
    player = punto(board=board, data=data, faults=["wifi-unset"])
    album = Album(player)
    player.press("bottom")
    album.take("BET")
    player.hand()
    album.take("REPLAY")
    player.menu("Roads")
    for _ in range(6):
        album.take("ROADS")
        player.press("center")
    player.leave_menu()
    player.press("bottom", "bottom", "bottom")
    album.take("BET")
    player.hand()
    player.press("top")
    album.take("BROKE")
    player.tap("top")
    album.take_passing("SHUFFLE")
    player.settle()
    player.menu("History")
    album.take("HISTORY")
    player.press("bottom")
    album.take("HISTORY")
    player.press("center")
    player.choose("Records")
    album.take("RECORDS")
    punto.looks_like(f"baccarat-shoe-{board}", album)


def test_screenshots_of_the_menus(punto, board, tmp_path):
    player = punto(board=board, data=seated(tmp_path, results="BP"), faults=["wifi-unset"])
    album = Album(player)
    player.hold("top")
    album.take("MENU")
    for menu, pages in {
        "Bets": [],
        "Table": ["Help", "Odds"],
        "Games": [],
        "Device": ["Status", "Test card"],
    }.items():
        player.choose(menu)
        album.take("MENU")
        for page in pages:
            player.choose(page)
            album.take(page.split()[0].upper())
            player.hold("top")
        player.hold("top")
    player.choose("Bets", "Lucky 6")
    album.take("MENU")
    (tmp_path / "flash/config.json").write_text('{"colour": 1}')
    player.power_cut()
    album.take("NOTICE")
    player.device.stops_on_crash = False
    player.fault("crash")
    player.press("top", "center", "top")
    album.take("ERROR")
    punto.looks_like(f"menus-{board}", album)


@pytest.mark.parametrize("labels", ["right", "bottom"])
@pytest.mark.parametrize("panel", PANEL_BOARDS)
def test_a_millionaire_with_the_largest_bets_sees_every_figure_whole(
    punto, panel, labels, tmp_path
):
    bets = dict.fromkeys(("perfect_pair", "dragon_bonus_player", "dragon_bonus_banker"), 50_000)
    cards = f"{PAIRS} {TIE} {BOTH_DRAW}"
    data = seated(tmp_path, cards, FORTUNE, bets, LONG_SHOE, 24, chip=500, variant="no-commission")
    (data / "flash/config.json").write_text(json.dumps({"panel": {"labels": labels}}))
    player = punto(board=panel, data=data, faults=["wifi-password"])
    player.press(*["center"] * 11)
    player.expect("5,000", "The limit is 5,000", "1,000,000")
    player.hand()
    player.expect("+32,000", "+15,000", "+12,500")
    player.hand()
    player.menu("Pace", "Pace")
    player.leave_menu()
    player.hand()
    player.menu("Roads")
    player.press(*["center"] * 5)
    player.leave_menu()
    player.menu("History")
    player.press("bottom", "center")
    for page, turns in ("Odds", 0), ("Records", 0), ("Help", 8):
        player.choose(page)
        player.press(*["bottom"] * turns, "center")
    player.choose("Rules", "Rules")
    player.leave_menu()
    player.press("bottom")
    player.hold("top")
    for menu in "Table", "Games", "Device", "Bets", None:
        if menu:
            player.choose(menu)
        player.press(*["bottom"] * len(player.device.console.screen["items"]))
        player.hold("top")
    assert [event["clipped"] for event in player.events("screen") if "clipped" in event] == []


def test_screenshots_of_ties_that_are_counted_on_the_smallest_panel(punto, tmp_path):
    player = punto(data=seated(tmp_path, results="TTBTTTPTTPBTBBP" + "T" * 11))
    player.menu("Roads")
    player.expect("Big road 5 2 +")
    player.looks_like("ties")
