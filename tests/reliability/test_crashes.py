"""An uncaught exception shows ERROR, leaves its traceback, and never loops."""

import subprocess
import sys

import pytest

from punto.testing.saves import read_save, write_save, write_sections
from tests.reliability.helpers import audited, rest, run_until


def crash_prone(punto, **options):
    player = punto(settle=False, **options)
    player.device.stops_on_crash = False
    player.settle()
    return player


def test_a_crash_in_a_hand_restarts_by_itself_into_that_hand(punto, runtime, tmp_path):
    player = crash_prone(punto, runtime=runtime, data=tmp_path)
    books = audited(player)
    rest(player)
    player.press("center", "top")
    player.fault("crash")
    player.press_until("top", "ERROR")
    player.expect("RuntimeError", "Your credits are saved", "saves/crash.txt")
    report = (tmp_path / "flash/saves/crash.txt").read_text()
    assert "Traceback" in report and "crash fault" in report and len(report) < 8192
    run_until(player, lambda: player.screen == "DEAL", 14_000)  # Dealing takes 2 s of it.
    player.hand()
    assert (books.boots, books.hands) == (2, 1)


@pytest.mark.usefixtures("psram")
def test_a_crash_in_the_background_is_shown_too(punto, runtime):
    player = crash_prone(punto, runtime=runtime, faults=["error-500"])
    player.fault("crash")
    player.fault("error-500", False)
    run_until(player, lambda: player.screen == "ERROR", 10_000)


def test_a_crash_in_the_first_save_of_a_boot_is_shown_too(punto, runtime):
    player = crash_prone(punto, runtime=runtime, faults=["crash"])
    assert player.screen == "ERROR"
    player.press("top")
    assert player.screen == "BET"


def test_a_save_that_always_crashes_never_loops_and_can_be_set_aside(punto, runtime, tmp_path):
    write_save(tmp_path, bankroll=500, game__baccarat=["not", "a", "table"])
    player = crash_prone(punto, runtime=runtime, data=tmp_path)
    player.wait(3_600_000)
    assert (player.screen, len(player.events("boot"))) == ("ERROR", 1)
    player.press("top")
    player.wait(3_600_000)
    assert (player.screen, len(player.events("boot"))) == ("ERROR", 2)
    player.hold("bottom")
    player.expect("Credits 1,000")
    assert b"bankroll 500" in (tmp_path / "flash/saves/damaged-1").read_bytes()


@pytest.fixture
def with_a_broken_blackjack_round(punto, runtime, tmp_path):
    """It has 250 on the table, and a hand that is no list of cards."""
    table = {"phase": "PLAY", "stakes": [25_000], "hands": [7], "dealer": [1, 2]}
    sections = {"bankroll": 500, "playing": "blackjack", "game.blackjack": {"casino": table}}
    write_sections(tmp_path, sections | {"game.baccarat": {"totals": {"hands": 12}}})
    player = crash_prone(punto, runtime=runtime, data=tmp_path)
    assert player.screen == "ERROR"
    return player


def test_another_game_can_be_played_from_error(with_a_broken_blackjack_round, tmp_path):
    player = with_a_broken_blackjack_round
    player.press("center")
    player.choose("Baccarat")
    player.menu("History")
    player.expect("Credits 5", "Hands 12")
    assert read_save(tmp_path)["game.blackjack"]["casino"]["stakes"] == [25_000]


def test_one_game_is_reset_and_its_stake_returned(with_a_broken_blackjack_round, tmp_path):
    player = with_a_broken_blackjack_round
    player.hold("center")
    assert player.screen == "BET"
    player.expect("Credits 255")
    assert read_save(tmp_path)["game.baccarat"] == {"totals": {"hands": 12}}
    assert b'"hands":' in (tmp_path / "flash/saves/damaged-1").read_bytes()


def test_a_stake_on_the_baccarat_table_is_returned_too(punto, tmp_path):
    table = {"open": True, "bets": {"player": 2000, "tie": 500}, "results": 7}
    write_save(tmp_path, bankroll=500, game__baccarat=table)
    player = crash_prone(punto, data=tmp_path)
    player.hold("center")
    player.expect("Credits 30")


def test_with_nothing_being_saved_error_promises_nothing_and_moves_nothing(punto, tmp_path):
    write_save(tmp_path, game__baccarat=["not", "a", "table"])
    player = crash_prone(punto, data=tmp_path, faults=["flash-full"])
    assert player.screen == "ERROR"
    assert not player.sees("credits are saved") and not player.sees("New save")
    player.hold("center")
    player.hold("bottom")
    assert [path.name for path in (tmp_path / "flash/saves").iterdir()] == ["state"]


def test_the_error_screen_fits_every_panel(punto, board):
    player = crash_prone(punto, board=board)
    rest(player)
    player.fault("crash")
    player.press("center", "top")
    assert player.screen == "ERROR" and "clipped" not in player.device.console.screen


@pytest.mark.parametrize("options", [[], ["--fault", "crash"]], ids=["in-play", "at-boot"])
def test_a_crash_ends_the_simulators_run_with_status_1(runtime, options):
    command = [sys.executable, "-m", "punto", "play", "--headless", "--seed", "1", *options]
    script = "fault crash on\npress center\npress top\n"
    done = subprocess.run(
        [*command, "--runtime", runtime], input=script, capture_output=True, text=True
    )
    assert done.returncode == 1
    assert '"name": "ERROR"' in done.stdout
    assert "the firmware crashed" in done.stderr and "crash fault" in done.stderr


@pytest.mark.parametrize("board", ["reference", "cyd"])
@pytest.mark.parametrize("leak", ["hoard.append(bytes(200))", "hoard[0] = [hoard[0], bytes(500)]"])
def test_a_game_that_fills_the_heap_still_leads_to_error_and_to_the_others(
    punto, tmp_path, board, leak
):
    (tmp_path / "hoarder").mkdir()
    source = f"hoard = [0]\nasync def play(context):\n    while True:\n        {leak}\n"
    (tmp_path / "hoarder/game.py").write_text(source)
    player = crash_prone(punto, game=tmp_path / "hoarder", runtime="micropython", board=board)
    player.expect("MemoryError")
    player.press("center")
    player.choose("Sudoku")
    assert player.screen == "GRID"


def test_a_game_that_has_saved_nothing_has_no_reset_that_could_harm_the_others(punto, tmp_path):
    (tmp_path / "early").mkdir()
    (tmp_path / "early/game.py").write_text("async def play(context):\n    raise ValueError\n")
    write_save(tmp_path, bankroll=500)
    player = crash_prone(punto, game=tmp_path / "early", data=tmp_path)
    assert player.device.console.screen["holds"] == ["", "", "New save"]
    player.hold("center")
    assert (player.screen, read_save(tmp_path)["bankroll"]) == ("ERROR", 500)
