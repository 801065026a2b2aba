"""Saves that are damaged, newer or missing, and a flash that takes no more."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from firmware.storage import record
from punto.testing.saves import write_save
from tests.reliability.helpers import audited, rest, status

SAMPLE = Path(__file__).parents[1] / "data/saves-v1"


def files(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def all_but_the_spare_shoe(folder):
    """The record and the journal. The spare shoe moves from the record to a file of its own."""
    sections = record.parse((folder / "state").read_bytes())
    kept = [line for name, line in sections.items() if not name.startswith(("supply", "reserve"))]
    return kept, (folder / "baccarat.log").read_bytes()


def restart_with(player, folder, contents):
    player.device.cut_power()
    shutil.rmtree(folder)
    folder.mkdir()
    for name, content in contents.items():
        (folder / name).write_bytes(content)
    player.settle()


@pytest.fixture
def saves(tmp_path):
    return shutil.copytree(SAMPLE, tmp_path / "flash/saves")


def test_the_sample_of_format_1_opens_whole(punto, runtime, tmp_path, saves):
    player = punto(runtime=runtime, data=tmp_path)
    assert player.screens() == ["DEAL"]
    assert all_but_the_spare_shoe(saves) == all_but_the_spare_shoe(SAMPLE)
    player.expect("online", "Credits 979.50")
    coup = player.hand()
    assert (coup["player"], coup["banker"]) == (["4H", "0S"], ["JC", "8H"])
    assert (coup["bets"], coup["bankroll"]) == ({"player": 2000, "tie": 1000}, 97_950)
    assert (coup["deck_id"], coup["shoe"]) == ("rwy5yvfixuej", 1)
    player.press("bottom")
    player.expect("P 0 B 3 T 1", "TIE 10")
    player.menu("History")
    player.expect("Staked 50", "Net -20.50")
    player.press("bottom")
    player.expect("Hand Won P B Net 4 B 4 8 -30 3 B 7 9 0 2 T 9 9 0 1 B 2 9 +9.50")
    player.leave_menu()
    player.fault("wifi-off")
    player.menu("New shoe")
    player.expect("online")  # The spare shoe was in the save too.
    assert not player.hardware.sockets.request_times


def test_a_damaged_save_is_set_aside_and_the_last_good_one_is_used(punto, runtime, tmp_path, saves):
    good, previous = (saves / "state").read_bytes(), (saves / "state.old").read_bytes()
    player = punto(runtime=runtime, data=tmp_path)
    damages = [
        b"",
        good[: len(good) // 2],
        good.replace(b"bankroll 9", b"bankroll 8"),
        good.replace(b"\ngame.baccarat ", b"game.baccarat "),  # The checksum is still right.
        b"\xff" * 4096,
        good + b"x" * 200_000,
        b"x\n" * 8000,
    ]
    for damaged in damages:
        restart_with(player, saves, {"state": damaged, "state.old": previous, "damaged-1": b"kept"})
        player.expect("The save was damaged", "set aside", "last good one")
        player.press("top")
        assert player.screen == "BET"
        player.expect("Credits 1,009.50")
        assert (files(saves)["damaged-1"], files(saves)["damaged-2"]) == (b"kept", damaged)
    player.power_cut()
    assert player.screen == "BET"


def test_with_no_good_save_both_are_kept_and_play_starts_afresh(punto, runtime, tmp_path):
    write_save(tmp_path, bankroll="plenty")
    (tmp_path / "flash/saves/state.old").write_bytes(b"junk")
    player = punto(runtime=runtime, data=tmp_path)
    player.expect("damaged", "fresh start")
    player.press("top")
    player.expect("Credits 1,000")
    kept = files(tmp_path / "flash/saves")
    assert b"plenty" in kept["damaged-1"] and kept["damaged-2"] == b"junk"


def test_missing_files_and_an_editors_line_ends_are_no_damage(punto, runtime, tmp_path, saves):
    good = (saves / "state").read_bytes()
    player = punto(runtime=runtime, data=tmp_path)
    for contents, shown in [
        ({"state.old": good}, "Credits 979.50"),
        ({"state": good, "state.new": good[:40]}, "Credits 979.50"),
        ({"state": b"\xef\xbb\xbf" + good.replace(b"\n", b"\r\n\r\n")}, "Credits 979.50"),
        ({}, "Credits 1,000"),
    ]:
        restart_with(player, saves, contents)
        player.expect(shown)
    assert "NOTICE" not in player.screens()


def test_a_newer_save_is_left_untouched_and_play_goes_on(punto, runtime, tmp_path, saves):
    (saves / "state").write_bytes(b"punto-save 2 anything\n\x00\xff")
    before = files(saves)
    player = punto(runtime=runtime, data=tmp_path)
    player.expect("newer Punto", "untouched")
    player.press("top", "center")
    player.hand()
    player.expect("NOT SAVED")
    assert "newer Punto" in status(player)
    assert files(saves) == before


@pytest.mark.parametrize("fault", ["full", "read-only"])
def test_a_flash_that_takes_nothing_gives_a_warning_until_it_does(punto, runtime, fault):
    player = punto(runtime=runtime)
    books = audited(player)
    rest(player)
    player.fault("flash-" + fault)
    player.press("center", "top")
    player.expect("NOT SAVED")
    player.hand()
    assert f"Nothing is being saved: the flash is {fault}." in status(player)
    player.fault("flash-" + fault, False)
    player.hand()
    assert not player.sees("NOT SAVED")
    player.power_cut()
    assert (player.screen, books.hands) == ("BET", 2)


def test_a_new_device_with_a_read_only_flash_plays(punto, runtime):
    player = punto(runtime=runtime, faults=["flash-read-only"])
    player.expect("NOT SAVED", "Nothing is being saved")
    player.press("center")
    # Without PSRAM the service's shoes come through the flash, so the board shuffles for itself.
    assert player.hand()["source"] == {"cpython": "api", "micropython": "local"}[runtime]


def test_damage_on_a_read_only_flash_is_not_said_to_be_set_aside(punto, tmp_path, saves):
    (saves / "state").write_bytes(b"junk")
    player = punto(data=tmp_path, faults=["flash-read-only"])
    player.expect("damaged", "left as it is", "last good one", "NOT SAVED")


def test_littlefs_that_really_fills_up_loses_nothing_that_was_saved(punto):
    player = punto(runtime="micropython", littlefs=True, settle=False)
    player.hardware.flash.block_count = 6  # Too little for the save, even with no journal.
    books = audited(player)
    player.settle()
    player.press("center")
    while not player.sees("NOT SAVED"):
        assert books.hands < 20, "the journal should have outgrown its folder's block by now"
        player.hand()
    assert "the flash is full" in status(player)
    player.device.console.on_event.remove(books.note)
    player.power_cut()
    assert player.screen in ("BET", "DEAL")


def test_a_second_simulator_is_turned_away_from_the_folder(punto, tmp_path):
    player = punto(data=tmp_path)
    rest(player)
    player.press("center", "top")
    before = files(tmp_path / "flash/saves"), (tmp_path / "decks.json").read_bytes()
    command = [sys.executable, "-m", "punto", "play", "--headless", "--data", str(tmp_path)]
    second = subprocess.run(command, input="press top\n", capture_output=True, text=True)
    assert second.returncode == 1
    assert "another simulator is using" in second.stderr and "Traceback" not in second.stderr
    assert (files(tmp_path / "flash/saves"), (tmp_path / "decks.json").read_bytes()) == before
    assert player.hand()["bets"] == {"player": 1000}
