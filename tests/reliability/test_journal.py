"""The firmware and the desk read a torn journal, and a save that an editor has resaved, alike."""

import csv
from pathlib import Path

import pytest

from firmware.storage import journal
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
        assert list(journal.lines("baccarat")) == before
        assert listed(saves) == [("1", "990.00"), ("2", "980.00")]
        journal.append("baccarat", fourth)
        assert list(journal.lines("baccarat")) == [*before, f"{fourth}\n".encode()]
        assert listed(saves) == [("1", "990.00"), ("2", "980.00"), ("4", "990.00")]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
def test_micropython_goes_on_from_a_torn_journal_however_it_was_saved(saves, encoding):
    (saves / "baccarat.log").write_bytes(TORN.decode().encode(encoding))
    code = """
import os
from firmware.games.baccarat import history
from firmware.storage import journal
os.chdir(given)
journal.append("baccarat", "4 1 2SKD 9HQC - 0 99000")
lines = history.latest(journal.lines("baccarat"), 4, 4)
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
