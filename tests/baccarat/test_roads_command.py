import json
from pathlib import Path

import pytest
from click.testing import CliRunner

from punto.cli import main

CASES = json.loads((Path(__file__).parents[1] / "data/roads.json").read_text())["cases"]


def roads(*arguments, **environment):
    plain = {"COLUMNS": "80", "NO_COLOR": None, "FORCE_COLOR": None}
    return CliRunner().invoke(main, ["roads", *arguments], env=plain | environment)


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_the_json_is_the_reference_case(case):
    report = json.loads(roads(case["outcomes"], "--json").stdout)
    assert report == case | {"name": report["name"]}


def test_lower_case_spaces_and_commas_are_fine():
    assert roads("b, p", "p\r\nT,b,", "--json").stdout == roads("BPPTB", "--json").stdout


def test_the_boards_read_without_colour():
    output = roads("BPPTB").stdout
    assert output.startswith("Banker 2, Player 2, Tie 1\n")
    assert "Bead plate\nB\nP\nP\nT\nB\n.\n" in output
    assert "ties)\nB  P  B\n.  P1 .\n" in output
    assert "Big eye boy (r repeats, b breaks)\nb\nb\n.\n" in output
    assert "Small road (r repeats, b breaks)\nNothing yet\n" in output
    assert output.endswith("Banker next: r b -\nPlayer next: b r -\n")


def test_a_terminal_gets_red_blue_and_green():
    output = roads("BPT", FORCE_COLOR="1", TERM="xterm").stdout
    for coloured in "\x1b[1;31mB", "\x1b[1;94mP", "\x1b[1;32mT":
        assert coloured in output


def test_a_board_wider_than_the_terminal_goes_on_below():
    output = roads("BP" * 40, COLUMNS="60").stdout
    big_road = output[output.index("Big road") : output.index("Big eye boy")].splitlines()
    top_rows = [line for line in big_road if line.startswith("B P")]
    assert [len(row.split()) for row in top_rows] == [30, 30, 20]
    assert "from column 31" in big_road


def test_results_may_run_far_past_one_shoe():
    report = json.loads(roads("BP" * 500 + "T" * 300, "--json").stdout)
    assert report["big"][-1] == [999, 0, "P", 300]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["BP xB"], "'x' (result 3) is not"),
        (["BPQ"], "'Q' (result 3) is not"),
        (["Bß"], "'ß' (result 2) is not"),
        (["B" * 10_001], "limit of 10,000"),
        ([], "Missing argument"),
    ],
)
def test_anything_else_is_refused_with_its_cause(arguments, cause):
    result = roads(*arguments)
    assert result.exit_code == 2
    assert cause in result.stderr
