"""`punto history --game scorecard`, and the tools that read what it writes."""

import json
import shutil
from pathlib import Path

import pytest

from tests.flashing.desk import run_punto

ROWS = [
    "shoe,hand,winner,player_pair,banker_pair",
    "1,1,banker,0,0",
    "1,2,player,1,0",
    "1,3,tie,0,1",
    "2,1,banker,1,1",
    "2,2,banker,0,0",
    "3,1,player,0,0",
]


@pytest.fixture
def device(tmp_path):
    """It has kept two shoes, of which one was taken back for another hand, and scores a third."""
    shutil.copytree(Path(__file__).parent / "saves-v1", tmp_path / "device/flash/saves")
    return tmp_path / "device"


def history(device, *words):
    return run_punto("history", "--data", device, "--game", "scorecard", *words)


def test_the_first_format_opens_and_goes_on(punto, device, runtime):
    player = punto(data=device, runtime=runtime)
    player.expect("Shoe 3", "Next: hand 2")
    player.press("top")
    assert history(device, "--csv").stdout.splitlines() == [*ROWS, "3,2,tie,0,0"]


def test_without_csv_it_lists_each_shoe(device):
    assert history(device).stdout.splitlines()[:2] == ["Shoe 1: Player 1, Banker 1, Tie 1", "  BPT"]


def test_roads_and_replay_read_the_csv(device, tmp_path):
    file = tmp_path / "shoes.csv"
    file.write_text(history(device, "--csv").stdout)
    shoes = json.loads(run_punto("roads", file, "--json").stdout)
    assert [shoe["outcomes"] for shoe in shoes] == ["BPT", "BB", "P"]
    assert shoes[0]["pairs"] == ["none", "player", "banker"]
    replay = "simulate", "--replay", file, "--system", "flat", "--json", "--bet"
    nets = [
        json.loads(run_punto(*replay, bet).stdout)["mean_net"] for bet in ("player", "banker_pair")
    ]
    assert nets == [2 - 3, 2 * 11 - 4]


def test_a_backup_holds_every_shoe(device, tmp_path):
    file, other = tmp_path / "backup.txt", tmp_path / "other"
    run_punto("backup", file, "--data", device)
    run_punto("restore", file, "--data", other)
    assert history(other, "--csv").stdout.splitlines() == ROWS


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_journal_that_an_editor_saved_reads_the_same(device, encoding):
    journal = device / "flash/saves/scorecard.log"
    journal.write_text(journal.read_text().strip(), encoding, newline="\r\n")
    assert history(device, "--csv").stdout.splitlines() == ROWS


def test_a_damaged_shoe_is_left_out_and_reported(device):
    journal = device / "flash/saves/scorecard.log"
    journal.write_text(journal.read_text().replace("1 BpU", "1 B=U"))
    result = history(device, "--csv")
    assert result.stdout.splitlines() == ROWS[:1] + ROWS[4:]
    assert "no longer has 1 of shoes 1 to 3" in result.stderr


def test_a_device_that_has_scored_nothing_says_so(tmp_path):
    (tmp_path / "flash").mkdir()
    assert "No hand" in history(tmp_path).stdout
