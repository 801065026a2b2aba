"""`punto roads` on results as people publish and export them."""

import json
from pathlib import Path

import pytest
from click.testing import CliRunner

from punto.cli import main
from punto.testing.saves import write_save

INPUTS = Path(__file__).parents[1] / "data/inputs"


def roads(*arguments, text=None):
    words = ["roads", *map(str, arguments)]
    return CliRunner().invoke(main, words, input=text, catch_exceptions=False)


def shoes(*arguments, text=None):
    """Each shoe's letters, with spaces between shoes."""
    result = roads(*arguments, "--json", text=text)
    assert result.exit_code == 0, result.stderr
    report = json.loads(result.stdout)
    return " ".join(shoe["outcomes"] for shoe in (report if isinstance(report, list) else [report]))


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("roads-a-shoe-a-row.csv", "BPPTBBP"),
        ("roads-a-hand-a-row.csv", "BBTP"),
        ("roads-words.txt", "PBTB"),
        ("roads-chinese.txt", "PBBTP"),
    ],
)
def test_published_forms_read_however_they_were_saved(name, expected):
    assert shoes(INPUTS / name) == expected
    text = (INPUTS / name).read_text("utf-8")
    for saved in (
        text.encode("utf-8-sig"),
        text.replace("\n", "\r\n\r\n").encode("utf-16"),
        text.upper().replace("\n", " \r").encode(),
        f"Results from Macau, table nine\n# A note\n\n{text}".encode(),
    ):
        assert shoes("-", text=saved) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("BPPT", "BPPT"),
        ("B\nP\nP\nT\n", "BPPT"),
        ("閒莊莊和閑", "PBBTP"),
        ("庄家、闲家\uff0c和局 庄赢", "BPTB"),
        ("Banker wins, Punto, banco, DRAW", "BPBT"),
        ("Banker wins\nPlayer wins\nTie", "BPT"),
        ("Baccarat results\nBPPT\n", "BPPT"),
        ("Baccarat results\nB P P T\n", "BPPT"),
        ("No Bet Winner\n1  B   P\n2  B   T\n", "PT"),
        ('```json\n// Monday\n["B", "P"]\n```', "BP"),
        ("#1,B,P,P\n#2,T,B,B # a short one\n", "BPP TBB"),
        ("B-P-T", "BPT"),
        ('["B", "player", "和"]', "BPT"),
        ('[["B", "P", "P"], ["T", "B"]]', "BPP TB"),
        ('["BPP", "TB"]', "BPP TB"),
        ('{"table": 9, "results": ["B", "P"]}', "BP"),
        (
            '[{"shoe": 1, "winner": "B"}, {"winner": "P", "shoe": 1}, {"shoe": 2, "winner": "T"}]',
            "BP T",
        ),
        ('[{"id": 1, "results": ["B", "P"]}, {"id": 2, "results": ["T", "P"]}]', "BP TP"),
        ("BPPT\nTBB\n", "BPPT TBB"),
        ("1,B,P,P,,\n2,T,B,B,P,P\n", "BPP TBBPP"),
        ("Shoe,1,2,3\n1,B,P,P\n2,T,B,B\n", "BPP TBB"),
        ("shoe,results\n1,B,P,P\n2,T,B,B\n", "BPP TBB"),
        ("shoe,results,dealer\n7,BPP,Pat\n8,TB,Tom\n", "BPP TB"),
        ("Shoe 1: B P P\nShoe 2: T B\n", "BPP TB"),
        ("1\tB\t9\n2\tP\t7\n3\tT\t4\n", "BPT"),
        ("#,Bet,Winner\n1,B,P\n2,B,T\n", "PT"),
        ("Winner,Result\nB,lost\nP,won\n", "BP"),
        ("No,Player,Banker,Side\n1,9,5,P\n2,4,4,T\n", "PT"),
        ("Shoe No.;Winner\n1;B\n;P\n2;T\nShoe No.;Winner\n2;B\n", "BP TB"),
        ("| Hand | Result |\n|---|---|\n| 1 | Banker |\n| 2 | Tie |\n", "BT"),
        ("局,结果\n1,庄\n2,闲\n", "BP"),
    ],
)
def test_other_forms(text, expected):
    assert shoes("-", text=text) == expected


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "holds no results"),
        ("hand,winner\n", "holds no results"),
        ("1,B,P\n2,P,P\n", "column 2 or column 3: choose one with --column"),
        ("Bet,Tip,Side\nB,P,P\n", "column 1 Bet or column 2 Tip or column 3 Side"),
        ("Winner,Outcome\nB,P\n", "choose one with --column"),
        ("1,1,B\n1,2,P\n2,1,B\n", "line 3: column 2 counts from 1 again"),
        ("winner\n0\n1\n", "line 2, column 1: '0'"),
        ("[0, 1, 2]", "item 1, column 1: '0'"),
        ("No,Result\n1,B\n2,\n3,P", "line 3 has no result in column 2"),
        ("B\nP\nBP\nT\n", "line 3 has several results"),
        ("BPXBB\nBPPB\n", "line 1, column 1: 'X' (result 3)"),
        ("BP8BB,P,P\n", "'8' (result 3)"),
        ("Bankr\nPlayer\nTie\n", "line 1, column 1: 'Bankr'"),
        ("1,Bankr\n2,Player\n3,Tie\n", "line 1, column 2: 'Bankr'"),
        ("No,Result\n1,void\n2,P\n", "line 2, column 2: 'void'"),
        ("Winner\nvoid\nP\n", "line 2, column 1: 'void'"),
        ("1,void\n2,P\n3,B\n", "line 1, column 2: 'void'"),
        ("#N/A,B,P,P\n2,P,B,B\n", "line 1, column 1: '#N/A'"),
        ("Player Banker Tie oops,\nBanker Tie,\n", "line 1, column 1: 'oops'"),
        ("X\nP\nT\n", "line 1, column 1: 'X'"),
        ("1,B,P,7,B\n", "line 1, column 4: '7'"),
        ('["B",\n"P"', "line 2 is not valid JSON"),
        pytest.param("[" * 100_000, "nested too deeply", id="deep"),
        (b"PK\3\4\0\0", "not a text file"),
        pytest.param("B" * 10_001, "limit of 10,000", id="a long shoe"),
        pytest.param(("B" * 10_000 + "\n") * 11, "limit of 100,000", id="many shoes"),
        pytest.param("B" * 5_000_001, "over 5,000,000 bytes", id="a large file"),
    ],
)
def test_what_is_wrong_or_ambiguous_is_named(text, cause):
    result = roads("-", text=text)
    assert (result.exit_code, result.stdout) == (2, "")
    assert cause in result.stderr


def test_a_column_is_chosen_by_heading_or_number():
    text = "Bet,Side\nB,P\nB,T\n"
    assert shoes("-", "--column", "side", text=text) == "PT"
    assert shoes("-", "--column", 1, text=text) == "BB"
    assert "0 columns are headed 'won'" in roads("-", "--column", "won", text=text).stderr


def test_arguments_are_results_before_they_are_files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("BP").write_text("TTT")
    assert (shoes("BP"), shoes("./BP"), shoes("./BP", "-", text="P")) == ("BP", "TTT", "TTT P")
    assert shoes("Player", "Banker", "和") == "PBT"
    assert "cannot read shoe.csv: No such file" in roads("shoe.csv").stderr


def test_each_shoe_has_its_own_boards_and_its_json_reads_back():
    text = "1,B,P,P\n7\x1b,T,B,B\n"
    first, second = roads("BPP").stdout, roads("TBB").stdout
    expected = f"== Shoe 1 of 2 ==\n{first}\n== Shoe 2 of 2 (7\\x1b) ==\n{second}"
    assert roads("-", text=text).stdout == expected
    assert shoes("-", text=roads("-", "--json", text=text).stdout) == "BPP TBB"
    assert shoes("-", text=roads("BPP", "--json").stdout) == "BPP"


def test_a_devices_history_is_drawn_shoe_by_shoe(tmp_path):
    write_save(tmp_path, game__baccarat={"totals": {"hands": 3}})
    hands = "1 1 9S0H 2D3C - 0 1000\n2 1 2SKD 9HQC - 0 1000\n3 2 9S0H 9HQC - 0 1000\n"
    (tmp_path / "flash/saves/baccarat.log").write_text(hands)
    table = CliRunner().invoke(main, ["history", "--data", str(tmp_path), "--csv"]).stdout
    assert shoes("-", text=table) == "PB T"
