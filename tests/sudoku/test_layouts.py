"""Puzzles with their solutions, labels, or a spreadsheet's empty rows and columns around them."""

from pathlib import Path

import pytest
from click.testing import CliRunner

from punto.cli import main
from punto.sudoku.drafts import PuzzleError
from punto.sudoku.reading import read_puzzles
from tests.sudoku.demo import DIGITS, ROWS, SOLUTION

INPUTS = Path(__file__).parents[1] / "data/inputs"
LABELLED = "456137982819245736237698145643712598785964213192853467561379824324581679978426351"
ANSWERED = "192753684534268971768149325846531297957824163213976548321497856485612739679385412"
SHEET = [",".join(row).replace("0", "") for row in ROWS]
SPACED = [" ".join(row) for row in ROWS]
EMPTY = "," * 8


def sudoku(*arguments, text=None):
    return CliRunner().invoke(main, ["sudoku", *map(str, arguments)], input=text).output


def read(lines):
    return [draft.digits for draft in read_puzzles(lines)]


def labelled(form, labels, rows):
    return [form.format(label, row) for label, row in zip(labels, rows, strict=True)]


@pytest.mark.parametrize(
    ("name", "solution"),
    [
        ("sudoku-with-solution.txt", ANSWERED),
        ("sudoku-labelled.txt", LABELLED),
        ("sudoku-blank-rows.csv", SOLUTION),
        ("sudoku-trailing-comma.csv", SOLUTION),
    ],
)
def test_each_file_is_one_puzzle(name, solution, tmp_path):
    assert sudoku("solve", INPUTS / name) == solution + "\n"
    assert "Added 1 board;" in sudoku("add", INPUTS / name, "--data", tmp_path)


def test_only_an_earlier_puzzles_own_solution_is_passed_over():
    text = f"{DIGITS}\n{DIGITS[::-1]}\nAnswers\n{SOLUTION}\n{SOLUTION[::-1]}\n{LABELLED}"
    assert sudoku("solve", "-", text=text).split() == [SOLUTION, SOLUTION[::-1], LABELLED]
    assert "line 2: the givens clash" in sudoku("solve", "-", text=f"{DIGITS}\n9{SOLUTION[1:]}")


LAYOUTS = {
    "numbers": ["  1 2 3 4 5 6 7 8 9", *labelled("{} {}", "123456789", SPACED)],
    "no I": ["  1 2 3 | 4 5 6 | 7 8 9", *labelled("{} | {} |", "ABCDEFGHJ", SPACED)],
    "r1 and c1": ["c1 c2 c3 c4 c5 c6 c7 c8 c9", *labelled("r{}: {}", "123456789", SPACED)],
    "rows only": labelled("Row {}: {}", "123456789", ROWS),
    "columns only": ["1 2 3 4 5 6 7 8 9", *SPACED],
    "all around": ["a b c d e f g h i", *labelled("{0} {1} {0}", "123456789", SPACED), "ABCDEFGHI"],
    "a data frame": [",0,1,2,3,4,5,6,7,8", *labelled("{},{}", "012345678", SHEET)],
    "a labelled sheet": [",A,B,C,D,E,F,G,H,I,", *labelled("{},{},", "123456789", SHEET), ",,,,,"],
    "trailing tabs": [row.replace(",", "\t") + "\t\t" for row in SHEET],
    "from cell B2": [EMPTY + ",", *("," + row for row in SHEET)],
    "padded all round": [row + ",," for row in ["Mine,", EMPTY, *SHEET, *[EMPTY] * 8]],
    "nine rows of padding": [*SHEET, *[EMPTY] * 9],
    "spaced boxes": [",".join(f"{r[:3]} {r[3:6]} {r[6:]}").replace("0", "") for r in ROWS],
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_layout_reads_alone_and_twice_over(layout):
    assert read(LAYOUTS[layout]) == [DIGITS]
    assert read(LAYOUTS[layout] * 2) == [DIGITS, DIGITS]


def test_a_row_or_column_that_counts_up_is_not_taken_for_labels():
    rows = ["123456789", *(f"{number}00000000" for number in range(2, 10))]
    assert read(map(" ".join, rows)) == ["".join(rows)]
    assert read(",".join(row).replace("0", "") for row in rows) == ["".join(rows)]


def test_an_empty_first_or_last_row_is_kept_when_only_one_side_is_padded():
    assert read([EMPTY] * 3 + SHEET[1:]) == ["0" * 9 + DIGITS[9:]]
    assert read(SHEET[:8] + [EMPTY] * 3) == [DIGITS[:72] + "0" * 9]


def test_a_short_labelled_row_is_named():
    with pytest.raises(PuzzleError, match="line 2: it has 8 cells"):
        read(labelled("{} {}", "ABCDEFGHI", [SPACED[0], SPACED[1][2:], *SPACED[2:]]))
