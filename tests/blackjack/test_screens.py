"""Clipped text fails any of these, as it does every test that plays."""

import json

import pytest

from punto.testing.saves import write_save
from tests.blackjack.rounds import save_table

SMALL_PANELS = ["reference", "feather-s2-reverse"]


def test_screenshots_of_the_casino(sit, board, punto, tmp_path):
    write_save(tmp_path, bankroll=100_000_000)
    four_hands, longest = "868088 30 222A 9 05 K", "A2A2" + "A" * 19 + "5"
    player = sit(ranks="5A69K" + four_hands + longest + "A9K7", board=board, data=tmp_path)
    player.wait(1000)  # Until the next shoe is in.
    pictures = [player.picture()]

    def note(keys="", *buttons):
        player.press(*buttons)
        player.key(keys)
        pictures.append(player.picture())

    note("", "top")
    note("y")
    note("hs")
    note("", "bottom", "bottom")
    player.menu("Coach")
    player.leave_menu()
    note("", "top")
    note("", "top", "top")
    note("p")
    note("ppdhhh")
    note("ssh")
    note("h" * 20, "top", "top")
    note("", "center")
    assert len(player.events("round")[-2]["hands"][0]) == 22
    assert len(player.events("round")[-3]["hands"]) == 4
    punto.looks_like(f"blackjack-casino-{board}", pictures)


def test_screenshots_of_classic_and_arcade(sit, board, punto):
    player = sit("classic", "A9AAA22223334", board=board)
    player.wait(1000)  # Until the next shoe is in.
    pictures = [player.picture()]
    player.press("top")
    pictures.append(player.picture())
    player.press("bottom", "top")
    player.key("h" * 9)
    pictures.append(player.picture())
    player.key("h")
    pictures.append(player.picture())
    player.menu("Preset", "Arcade")
    pictures.append(player.picture())
    for button in "top", "bottom":
        player.press(button)
        pictures.append(player.picture())
    player.menu("Help")
    pictures.append(player.picture())
    punto.looks_like(f"blackjack-classic-arcade-{board}", pictures)


def test_screenshots_of_the_most_crowded_tables(sit, punto, tmp_path):
    ace, two, six, ten = 13, 1, 5, 9
    dealer, pictures = [ace] * 6 + [six] + [ace] * 5, []
    long_split = [[two] + [ace] * 19 + [ten], [two] * 6 + [ten], [two, ten, ace], [two, six]]
    for preset, hands in ("casino", long_split), ("arcade", [[ace] * 21 + [ten]]):
        table = {"hands": hands, "dealer": dealer, "stakes": [100] * len(hands)}
        save_table(tmp_path / preset, preset, phase="SHOWDOWN", **table)
        pictures.append(sit(preset, data=tmp_path / preset, faults=["wifi-unset"]).picture())
    punto.looks_like("blackjack-crowded", pictures, columns=2)


HOUSE_RULE = {"Classic": "One deck", "Arcade": "Turn 200 credits", "Casino": "Six decks"}


@pytest.mark.parametrize("board", SMALL_PANELS)
def test_every_page_fits(sit, board):
    player = sit(board=board)
    for preset in "Classic", "Arcade", "Casino":
        player.menu("Preset", preset)
        player.menu("Help")
        player.press("bottom", "bottom")
        player.expect("3/3", "House rules", HOUSE_RULE[preset])
        player.leave_menu()
        player.key("i")
        player.press("bottom", "bottom")
        player.expect("House rules 3/3", HOUSE_RULE[preset])
        player.press("top")


@pytest.mark.parametrize("board", SMALL_PANELS)
def test_the_largest_figures_fit(sit, board, tmp_path):
    settings = {"coach": True, "moves": 90_000, "mistakes": 9000}
    save_table(tmp_path, "casino", settings, bankroll=100_000_000, stake=500_000)
    player = sit(ranks="8A89 88 3K3K3K3K", board=board, data=tmp_path)
    player.press("center")
    player.expect("The limit is 5,000")
    player.press("top")
    player.key("ypppdddd")
    player.expect("+37,500")
    player.press("top")


@pytest.mark.parametrize("board", SMALL_PANELS)
def test_screenshots_with_the_labels_below_a_small_panel(sit, punto, board, tmp_path):
    save_table(tmp_path, "casino", {"coach": True}, bankroll=100_000_000, stake=500_000)
    config = {"panel": {"labels": "bottom"}, "wifi": {"ssid": "Home", "password": "made up"}}
    (tmp_path / "flash/config.json").write_text(json.dumps(config))
    player = sit(ranks="8A89 88 AK2K3K3K", board=board, data=tmp_path)
    pictures = []
    for commands in (
        "wait 1000",
        "press top; press center",
        "key pppddd",
        "key d",
        "hold top; choose Classic",
        "press center; press bottom; press bottom; press top; press top; press center",
        "hold top; choose Arcade",
        "press top; press bottom until RESULT",
    ):
        player.script(commands.replace("; ", "\n"))
        pictures.append(player.picture())
    punto.looks_like(f"blackjack-low-{board}", pictures)
