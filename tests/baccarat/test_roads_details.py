"""`punto roads` on nested JSON, and on files that name pairs or cards."""

import json
import re

import pytest

from tests.baccarat.test_roads_files import INPUTS, roads, shoes


def hands(letters, key="winner"):
    return [{key: letter} for letter in letters]


def pairs(text):
    result = roads("-", "--json", text=text)
    assert (result.exit_code, result.stderr) == (0, "")
    report = json.loads(result.stdout)
    found = report if isinstance(report, list) else [report]
    return " ".join(pair for shoe in found for pair in shoe["pairs"])


def test_another_simulators_files():
    assert shoes(INPUTS / "roads-nested.json") == "PBTB PP"
    assert shoes(INPUTS / "roads-banko.txt") == "PBTB"


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        ({"data": {"table": {"results": ["B", "P"]}}}, "BP"),
        ({"data": {"shoe": "BPPT"}}, "BPPT"),
        ({"result": "ok", "data": {"tags": ["vip"], "list": hands("BP")}}, "BP"),
        ({"meta": {"table": "B"}, "data": hands("PT", "side")}, "PT"),
        ({"bets": ["banker", "banker"], "log": ["P", "T", "P"]}, "PTP"),
        ({"seats": ["B", "T", "P"], "hands": hands("PP")}, "PP"),
        (
            {"shoes": [{"id": 1, "hands": hands("BP")}, {"hands": []}, {"hands": hands("T")}]},
            "BP T",
        ),
        ([{"winner": "B", "hands": hands("BBP")}], "BBP"),
        ([hands("BP"), hands("TB")], "BP TB"),
        ([[["B", "P", "P"], ["T", "B"]], [["P", "P", "B"]]], "BPP TB PPB"),
        ({"monday": ["B", "P"], "tuesday": {"late": hands("TB")}}, "BP TB"),
        ([{"data": {"result": {"outcome": name}}} for name in ("Banker", "Tie")], "BT"),
        ([{"winner": "P", "bets": [{"on": "banker"}]}, {"winner": "T", "bets": []}], "PT"),
        ([{"shoe": {"id": shoe}, "winner": "B"} for shoe in (1, 1, 2)], "BB B"),
        ({"shoe": [1, 1, 2], "bet": ["B", "B", "B"], "winner": ["B", "P", "T"]}, "BP T"),
        ({"10": {"winner": "T"}, "2": {"winner": "P"}, "1": {"winner": "B"}}, "BPT"),
        ({"winner": {"0": "B", "1": "P"}, "shoe": {"0": 1, "1": 2}}, "B P"),
        ([{"title": "Evening"}, hands("BP")], "BP"),
    ],
)
def test_results_are_found_at_any_depth(content, expected):
    assert shoes("-", text=json.dumps(content)) == expected
    for _ in range(40):
        content = {"version": 2, "inner": [content]}
    assert shoes("-", text=json.dumps(content)) == expected


def test_json_lines_are_a_hand_a_line_or_a_shoe_a_line():
    assert shoes("-", text="\n".join(map(json.dumps, hands("BPT")))) == "BPT"
    assert shoes("-", text='["B", "P", "P"]\r\n\r\n["T", "B"]\r\n') == "BPP TB"
    assert "line 2 is not valid JSON" in roads("-", text='{"winner": "B"}\n{"winner"').stderr


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ({"games": [hands("BP"), hands("BXP")]}, "games, item 2, item 2, column 1: 'X'"),
        ({"games": [hands("BP"), hands(["void"])]}, "games, item 2, item 1, column 1: 'void'"),
        ({"a": {"b": [{"tip": "B", "side": "P"}]}}, "choose one with --column"),
        ([hands("BP"), "T"], "item 2 is a result among lists"),
        ({"data": {"games": [[{"id": 1}]]}}, "holds no results"),
    ],
)
def test_a_fault_deep_in_json_is_named(content, cause):
    result = roads("-", text=json.dumps(content))
    assert (result.exit_code, result.stdout) == (2, "")
    assert cause in result.stderr


def test_a_nested_key_can_be_chosen():
    text = json.dumps({"a": [[{"tip": "B", "side": "P"}, {"tip": "B", "side": "T"}]]})
    assert shoes("-", "--column", "side", text=text) == "PT"


def test_pairs_are_drawn_on_the_bead_plate_and_the_big_road():
    output = roads(INPUTS / "roads-pairs.csv").stdout
    assert output.startswith("Banker 2, Player 1, Tie 1, Banker pair 2, Player pair 2\n")
    assert "b a Banker pair)\nB\nPp\nBb\nTpb\n" in output
    assert "ties)\nB    Pp   B1pb\n" in output
    assert output.partition("Big eye")[2] == roads("BPBT").stdout.partition("Big eye")[2]


@pytest.mark.parametrize(
    "text",
    [
        (INPUTS / "roads-pairs.csv").read_text(),
        "shoe,hand,winner,pair\n1,1,banker,none\n1,2,player,player\n2,1,banker,banker\n2,2,tie,both",
        "Side;Pairs\nB;\nP;P\nB;B\nT;P+B",
        "Result,Pair\nB,-\nP,PP\nB,BP\nT,PP BP",
        "Result,Pair\nB,No pair\nP,Player Pair\nB,BANKER_PAIR\nT,Player and Banker",
        "结果,对子\n庄,无\n闲,闲对\n庄,庄对\n和,庄对闲对",
        "Winner,Banker Pair,Player Pair\nB,no,no\nP,no,yes\nB,yes,no\nT,yes,yes",
        "Result,PP,BP\nB,,\nP,x,\nB,,x\nT,1,1",
        "player,banker,winner\n2S 4H,3S 4H,B\n4S 4H,2D 3C,P\nKS QH,9S 9H,B\n4S 4H,9S 9D,T",
        json.dumps(
            [
                {"winner": winner, "isPlayerPair": at % 2 == 1, "banker": {"pair": at > 1}}
                for at, winner in enumerate("BPBT")
            ]
        ),
        json.dumps(
            [
                {"winner": "B", "pairs": []},
                {"winner": "P", "pairs": ["player"]},
                {"winner": "B", "pairs": ["banker"]},
                {"winner": "T", "pairs": ["player", "banker"]},
            ]
        ),
        '{"results": ["B", "P", "B", "T"], "pairs": [null, "player", "banker", "both"]}',
    ],
)
def test_pairs_are_read_however_they_are_named_and_the_json_reads_back(text):
    assert shoes("-", text=text).replace(" ", "") == "BPBT"
    assert pairs(text) == "none player banker both"
    assert pairs(roads("-", "--json", text=text).stdout) == "none player banker both"


@pytest.mark.parametrize(
    ("text", "remark"),
    [
        ("winner,pair\nB,0\nP,2", "line 3, column 2: '2' does not say"),
        ("winner,pair\nB,yes\nP,no", "line 2, column 2: 'yes' does not say"),
        ("results,pairs\nBP,7", "line 2, column 2 does not say which hands"),
        ("player,banker,winner\n2S 4H,3S 4H,B\n2S 4H,3S 4H,P", "line 3 does not have two hands"),
    ],
)
def test_details_that_cannot_be_read_are_left_out_with_a_note(text, remark):
    result = roads("-", text=text)
    assert result.stdout == roads("BP").stdout
    assert remark in result.stderr


@pytest.mark.parametrize(("yes", "no"), [("1", "0"), ("True", "False"), ("yes", "no"), ("x", "")])
def test_a_scorecards_csv_is_several_shoes_with_pairs(yes, no):
    text = (INPUTS / "roads-scorecard.csv").read_text()
    text = re.sub(
        r",([01])(?=(,[01])?$)", lambda cell: f",{(no, yes)[int(cell[1])]}", text, flags=re.M
    )
    assert shoes("-", text=text) == "BPT BP"
    assert pairs(text) == "none player banker both none"


def test_a_full_stop_may_follow_a_result():
    assert shoes("-", text="Banker.\nPlayer wins.\nTie.") == "BPT"
