import csv

import pytest

from punto.testing.saves import write_save
from tests.flashing.desk import run_punto

LINES = ["1 1 9S0H 2D3C player:1000 1000 101000", "2 1 2S0H3D KC7H banker:1000,tie:1000 -50 100950"]
TOTALS = {"hands": 2, "player": 1, "banker": 1, "staked": 3000, "net": 950}
ROWS = [
    "hand,shoe,player,banker,player_total,banker_total,winner,bets,staked,net,bankroll",
    "1,1,9S 0H,2D 3C,9,5,player,player:10.00,10.00,10.00,1010.00",
    "2,1,2S 0H 3D,KC 7H,5,7,banker,banker:10.00 tie:10.00,20.00,-0.50,1009.50",
]


@pytest.fixture
def saves(tmp_path):
    write_save(tmp_path, bankroll=100950, game__baccarat={"totals": TOTALS})
    (tmp_path / "flash/saves/baccarat.log").write_text("\n".join(LINES))
    return tmp_path / "flash/saves"


def history(saves, *words):
    return run_punto("history", "--data", saves.parent.parent, *words)


def test_it_agrees_with_the_hands_that_were_played(punto, tmp_path):
    player = punto(data=tmp_path)
    player.press("bottom")
    coups = [player.hand() for _ in range(3)]
    rows = csv.DictReader(run_punto("history", "--data", tmp_path, "--csv").stdout.splitlines())
    assert [(row["banker"].split(), row["winner"], row["bankroll"]) for row in rows] == [
        (coup["banker"], coup["winner"], f"{coup['bankroll'] / 100:.2f}") for coup in coups
    ]


def test_the_table_ends_with_the_totals(saves):
    lines = [" ".join(line.split()) for line in history(saves).stdout.splitlines()]
    assert lines[2:] == [
        "2 2S 10H 3D KC 7H Banker 7 to 5 Banker 10, Tie 10 -0.50 1,009.50",
        "",
        "Hands 2: Player 1, Banker 1, Tie 0",
        "Staked 30, net +9.50, credits now 1,009.50",
    ]


@pytest.mark.parametrize(
    ("rated", "sentence"),
    [
        (2, "Expected by the house edge: -1.67"),
        (1, "Expected by the house edge in the last 1: -1.67, against a net of +9.50"),
    ],
)
def test_the_result_stands_beside_what_the_house_edge_expects(saves, rated, sentence):
    """Ten credits each at 1.24%, 1.06% and 14.36%. An earlier Punto's hands are not rated."""
    stakes = {"player 8": 1000, "banker standard 8": 1000, "tie 8 8": 1000}
    totals = TOTALS | {"rated hands": rated, "rated net": 950}
    write_save(saves.parent.parent, game__baccarat={"totals": totals, "stakes": stakes})
    assert history(saves).stdout.splitlines()[-1] == sentence


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_both_journals_are_read_past_torn_repeated_and_unsettled_lines(saves, encoding):
    (saves / "baccarat.log.old").write_text(f"{LINES[0]}\r\n\r\n2 1 2S0", encoding)
    (saves / "baccarat.log").write_text(f"{LINES[1]}\n{LINES[1]}\n3{LINES[0][1:]}\n", encoding)
    assert history(saves, "--csv").stdout.splitlines() == ROWS


def test_a_formula_in_the_journal_never_reaches_a_spreadsheet(saves):
    (saves / "baccarat.log").write_text("\n".join(LINES).replace("banker:", "=A1:"))
    assert history(saves, "--csv").stdout.splitlines() == ROWS[:2]


def test_a_damaged_save_gives_way_to_the_last_good_one(saves):
    (saves / "state").rename(saves / "state.old")
    (saves / "state").write_text("punto-save 1 00000000\nbankroll 5\n")
    assert history(saves, "--csv").stdout.splitlines() == ROWS
    (saves / "state.old").unlink()
    assert "its checksum is wrong" in history(saves).stderr
    (saves / "state").write_text("punto-save 99\n")
    assert "newer Punto" in history(saves).stderr


def test_a_new_device_and_a_wrong_folder_are_told_apart(tmp_path):
    assert run_punto("history", "--data", tmp_path).exit_code == 2
    (tmp_path / "flash").mkdir()
    assert "No baccarat hand" in run_punto("history", "--data", tmp_path).stdout
    assert run_punto("history", "--data", tmp_path, "--csv").stdout.splitlines() == ROWS[:1]
