"""The journal: how much it keeps, how it gives way, and how a torn or resaved one is read."""

import csv
from pathlib import Path

import pytest

from firmware.storage import journal, journal_files, journal_reader
from punto.testing.saves import write_save
from tests.flashing.desk import run_punto
from tests.reliability.helpers import on_micropython

TORN = (Path(__file__).parents[1] / "data/inputs/journal-torn.log").read_bytes()
THIRD_START = TORN.rindex(b"\n") + 1


@pytest.fixture
def saves(tmp_path):
    write_save(tmp_path, bankroll=99000, game__baccarat={"totals": {"hands": 4}})
    return tmp_path / "flash/saves"


def listed(saves):
    table = run_punto("history", "--data", saves.parent.parent, "--csv").stdout
    return [(row["hand"], row["bankroll"]) for row in csv.DictReader(table.splitlines())]


def test_a_line_torn_anywhere_is_skipped_and_the_next_is_whole(saves, monkeypatch):
    monkeypatch.chdir(saves.parent)
    whole = TORN + b"000"
    before = TORN[:THIRD_START].splitlines(keepends=True)
    fourth = "4 1 2SKD 9HQC - 0 99000"
    for length in range(THIRD_START, len(whole)):
        (saves / "baccarat.log").write_bytes(whole[:length])
        assert list(journal_reader.lines("baccarat")) == before
        assert listed(saves) == [("1", "990.00"), ("2", "980.00")]
        journal.append("baccarat", fourth)
        assert list(journal_reader.lines("baccarat")) == [*before, f"{fourth}\n".encode()]
        assert listed(saves) == [("1", "990.00"), ("2", "980.00"), ("4", "990.00")]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
def test_micropython_goes_on_from_a_torn_journal_however_it_was_saved(saves, encoding):
    (saves / "baccarat.log").write_bytes(TORN.decode().encode(encoding))
    code = """
import os
from firmware.games.baccarat import history
from firmware.storage import journal, journal_reader
os.chdir(given)
journal.append("baccarat", "4 1 2SKD 9HQC - 0 99000")
lines = history.latest(journal_reader.lines("baccarat"), 4, 4)
print(json.dumps([history.Hand(line).number for line in lines]))
"""
    assert on_micropython(code, str(saves.parent)) == [1, 2, 4]
    assert [number for number, _ in listed(saves)] == ["1", "2", "4"]


def test_a_device_and_the_desk_both_open_a_save_resaved_as_utf16(punto, runtime, tmp_path):
    write_save(tmp_path, bankroll=123400)
    saves = tmp_path / "flash/saves"
    (saves / "state").write_text((saves / "state").read_text(), "utf-16", newline="\r\n")
    assert run_punto("history", "--data", tmp_path).exit_code == 0
    player = punto(data=tmp_path, runtime=runtime)
    assert player.screen == "BET"
    player.press("center")
    coup = player.hand()
    assert coup["bankroll"] - coup["net"] == 123400
    assert not list(saves.glob("damaged-*"))


def test_the_latest_5000_hands_are_kept_and_the_desk_says_which_are_gone(saves):
    code = """
import os, sys
sys.path[0] = os.getcwd()  # Rare code is imported later, from another folder.
from firmware.storage import journal
os.chdir(given)
for hand in range(1, 6001):
    journal.append("baccarat", f"{hand} 1 2SKD 9HQC banker:1000,tie:1000 -50 100000")
assert "firmware.storage.journal_files" not in sys.modules  # Rare code must not stay in the heap.
from firmware.storage import journal_reader
def numbers(*last):
    return [int(line.split()[0]) for line in journal_reader.lines("baccarat", *last)]
print(json.dumps([numbers(), [numbers(last) for last in (0, 1, 30, 1000)], numbers(9000)]))
"""
    recent, tails, everything = on_micropython(code, str(saves.parent))
    assert recent == list(range(6001 - len(recent), 6001)) and 150 < len(recent) < 320
    assert tails == [list(range(6001 - last, 6001)) for last in (0, 1, 30, 1000)]
    assert everything == list(range(everything[0], 6001)) and 5000 < len(everything) < 5800

    write_save(saves.parent.parent, game__baccarat={"totals": {"hands": 6000}})
    table = run_punto("history", "--data", saves.parent.parent, "--csv")
    assert [int(row["hand"]) for row in csv.DictReader(table.stdout.splitlines())] == everything
    assert table.stderr.startswith(f"Hands 1 to {everything[0] - 1} are no longer on the device.")


def test_a_board_starts_a_new_file_in_mid_play_and_history_reads_across_it(punto, saves):
    lines = [f"{hand} 1 2SKD 9HQC banker:1000 950 100000\n" for hand in range(1, 501)]
    write_save(saves.parent.parent, bankroll=100000, game__baccarat={"totals": {"hands": 500}})
    (saves / "baccarat.log.old").write_text("".join(lines[:250]))
    (saves / "baccarat.log").write_text("".join(lines[250:]))
    player = punto(runtime="micropython", data=saves.parent.parent, faults="wifi-off")
    player.press("center")
    player.hand()
    player.menu("History")
    player.press("bottom")
    player.expect("501", "500 B 2 9 +9.50")
    assert (saves / "older/baccarat.000000250").exists()
    assert [int(hand) for hand, _ in listed(saves)] == list(range(1, 502))


def test_the_last_lines_are_found_wherever_the_files_and_their_blocks_end(saves, monkeypatch):
    monkeypatch.chdir(saves.parent)
    written = [f"{number} {'x' * (number * 7 % 200)}\n".encode() for number in range(250)]
    for line in written:
        journal.append("mine", line.decode().removesuffix("\n"))
    with open(saves / "mine.log", "ab") as file:
        file.write(b"torn")
    for last in range(1, 260):
        assert list(journal_reader.lines("mine", last)) == written[-last:]


def test_journals_give_way_oldest_first_and_nothing_else_does(saves):
    in_order = ["older/a.000000090", "older/a.000000180", "a.log.old", "b.log.old", "a.log"]
    (saves / "older").mkdir()
    for name in [*in_order, "damaged-1", "shoes-8"]:
        (saves / name).write_text("line\n")
    for name in in_order:
        assert (saves / name).exists() and journal_files.give_way(str(saves))
        assert not (saves / name).exists()
    assert not journal_files.give_way(str(saves))
    assert (saves / "damaged-1").exists() and (saves / "shoes-8").exists()


def test_on_a_full_littlefs_the_oldest_hands_go_and_every_hand_is_saved(punto, tmp_path):
    data, sample = tmp_path / "small", Path(__file__).parents[1] / "backups/backup-v1.txt"
    data.mkdir()
    (data / "flash.img").write_bytes(b"\xff" * 4096 * 9)  # One block is free after the restore.
    assert run_punto("restore", sample, "--data", data).exit_code == 0
    player = punto("baccarat", runtime="micropython", littlefs=True, data=data)
    coups = [player.hand() for _ in range(3)]
    assert not any("NOT SAVED" in " ".join(screen["text"]) for screen in player.events("screen"))
    player.power_cut()
    assert player.events("boot")[-1]["bankroll"] == coups[-1]["bankroll"]
    table = run_punto("history", "--data", data, "--csv")
    assert table.stdout.splitlines()[-1].startswith("233,")
    assert table.stderr.startswith("Hands 1 to 198 are no longer")


def test_the_simulators_full_flash_costs_no_history(punto, saves):
    (saves / "baccarat.log").write_bytes(TORN)
    player = punto(data=saves.parent.parent, faults="flash-full")
    player.expect("NOT SAVED")
    assert (saves / "baccarat.log").read_bytes() == TORN
