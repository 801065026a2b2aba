"""`punto sudoku`, and the files that it reads."""

from itertools import islice

import pytest
from click.testing import CliRunner

from bench.sudoku import HARDEST
from firmware.games.sudoku.grid import clashes
from punto.cli import main
from punto.sudoku import boards
from punto.sudoku.generator import grade_of, puzzles
from punto.sudoku.solver import solutions
from tests.sudoku.demo import BOARD, DIGITS, ROWS, SAMPLES, SOLUTION

FORMS = ["nine-lines.txt", "demo.sdk", "demo.sdm", "demo.ss", "coordinates.txt"]
GRID = "\n".join(ROWS)
CSV = "\n".join(map(",".join, ROWS))
# No given is in the first row or column, so a list counted from 0 has neither a 0 nor a 9.
INNER = "000000000045938672076142539037281946082467351014395287061859423098723165053614798"


INPUTS = SAMPLES.parents[1] / "data/inputs"


def listed(digits, base):
    lines = [f"{at % 9 + base} {at // 9 + base} {d}" for at, d in enumerate(digits) if d != "0"]
    return "\n".join([str(len(lines)), *lines])


def sudoku(*arguments, **options):
    return CliRunner().invoke(main, ["sudoku", *map(str, arguments)], **options)


@pytest.fixture
def run(tmp_path):
    def on_file(verb, content, *arguments):
        path = tmp_path / "puzzle.txt"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return sudoku(verb, path, *arguments)

    return on_file


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize(
    "saved",
    [
        lambda text: text,
        lambda text: text.rstrip().replace("\n", "\r"),
        lambda text: text.replace("\n", " \r\n\r\n").encode("utf-8-sig"),
        lambda text: text.encode("utf-16"),
        lambda text: ("Café puzzle no. 12\n\n# 1 2 3\n" + text + "// end\n").encode("cp1252"),
    ],
)
def test_every_form_reads_however_it_was_saved(run, form, saved):
    assert run("solve", saved((SAMPLES / form).read_text())).output == SOLUTION + "\n"


@pytest.mark.parametrize(
    "text",
    [
        listed(DIGITS, 1),
        listed(DIGITS, 0).replace(" ", ","),
        "\n".join(["*-----------*", *(f"|{row}|" for row in ROWS), "*---+---+---*"]),
        "\n".join(" ".join(row) for row in ROWS).replace("0", "X"),
        "\n".join(f"{row[:3]} {row[3:6]} {row[6:]}" for row in ROWS),
        CSV.replace("0", ""),
        f"My puzzle,,,,,,,,\n,,,,,,,,\n{CSV}\n,,,,,,,,\n,,,,,,,,",
        "\n".join(",".join(f"{cell}.0" for cell in row) for row in ROWS).replace("0.0", ""),
        f"```text\n{GRID}\n```",
        "\n".join("\t".join(row) for row in ROWS).replace("0", ""),
        GRID.replace("0", "_"),
        GRID.replace("0", "-"),
        GRID.replace("0", ".").replace("...", "…"),
        GRID.replace("0", ".").replace("...", "…").encode("cp1252"),
        f"[Puzzle]\n{GRID}\n[State]\n{GRID.replace('0', '1')}\n[PencilMarks]\n12,3",
        f"puzzle,solution\n{DIGITS},{SOLUTION}",
    ],
)
def test_other_spellings(run, text):
    assert run("solve", text).output == SOLUTION + "\n"


def test_many_puzzles_are_solved_in_order():
    text = f"Grid 01\n{GRID}\nGrid 02\n{DIGITS[::-1]}\n"
    assert sudoku("solve", "-", input=text).output.split() == [SOLUTION, SOLUTION[::-1]]


@pytest.mark.parametrize("digits", HARDEST.values())
def test_the_hardest_puzzles_are_solved(run, digits):
    solution = run("solve", digits).output.strip()
    assert "0" not in solution and not any(clashes(solution))
    assert all(given in ("0", answer) for given, answer in zip(digits, solution, strict=True))


def test_the_solver_finds_each_solution_once():
    """With two rows emptied, each column has two ways to go, which brute force can try."""
    digits = "0" * 18 + SOLUTION[18:]
    expected = []
    for swaps in range(512):
        top = [SOLUTION[at + 9 * (swaps >> at & 1)] for at in range(9)]
        second = [SOLUTION[at + 9 - 9 * (swaps >> at & 1)] for at in range(9)]
        if not any(clashes(grid := "".join(top + second) + SOLUTION[18:])):
            expected.append(grid)
    assert len(expected) > 1
    assert sorted(solutions(digits)) == sorted(expected)


def test_a_list_that_works_from_one_base_only_is_read_from_that(run):
    result = run("solve", listed(INNER, 0))
    assert result.stdout.strip() == next(solutions(INNER))
    assert "read as 0-based" in result.stderr
    assert "0-based" not in run("solve", listed(INNER, 0), "--base", 0).output
    assert run("solve", listed(INNER, 0), "--base", 1).exit_code == 1


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "has no puzzle"),
        ("Only a title", "has no puzzle"),
        (b"\x89PNG\r\n\x1a\n\0\0", "not a text file"),
        ("3\n0 0 1\n1 1 2", "line 1: the count says 3 givens, but 2 follow"),
        ("0 0 1\n1 1 2", "line 1: a coordinate list starts with the count"),
        ("2\n0 0 1\n12 1 2", "line 3: the coordinate 12 is out of range"),
        ("2\n0 0 1\n-1 1 2", "line 3: the coordinate -1 is out of range"),
        ("3\n0 0 1\n0 1 2\n9 1 3", "line 4: a coordinate is out of range: line 2 has a 0"),
        ("1\n0 0 10", "line 2: the value 10 is out of range"),
        ("2\n0 0 1\n0 1", "line 3: expected `x y value`"),
        ("2\n0 0 1\n0 0 2", "line 3: the cell 0 0 is given twice, first on line 2"),
        ("1\n4 4 4", "--base 0 or --base 1"),
        ("2\n0 0 1\n0 5 1", "line 3: the givens clash: 1 is twice in a column"),
        ("7" + GRID[1:], "in a row, at row 1, column 1 and at row 1, column 4"),
        ("3" + GRID[1:], "line 1: the puzzle that starts here has no solution"),
        ("012345678" + "9" + "0" * 71, "no digit fits at row 1, column 1"),
        ("0" * 18 + SOLUTION[18:], "more than one solution: row 1, column"),
        ("0" * 81, "more than one solution"),
        ("\n".join(ROWS[:8]), "line 8: the grid that starts on line 1 ends after 8"),
        (",,,,,,,,\n" + CSV[:-17].replace("0", "") + ",,,,,,,,", "line 2: the grid has empty rows"),
        ("NaN" + CSV[1:], "line 1: 'N' is not a cell"),
        (GRID.replace("065", "65"), "line 4: it has 8 cells"),
        (GRID.replace("065", "oo5"), "line 4: 'o' is not a cell"),
        (f"{DIGITS}\n{DIGITS[1:]} a comment", "line 2: it has 80 cells"),
        (f"{DIGITS}\nab{DIGITS[2:]}", "line 2: 'a' is not a cell"),
        (f"{DIGITS}\n{DIGITS.replace('0', 'oo')}", "line 2: 'o' is not a cell"),
    ],
)
def test_a_bad_file_is_named_and_nothing_is_added(run, tmp_path, text, message):
    for result in run("solve", text), run("add", text, "--data", tmp_path / "device"):
        assert (result.exit_code, result.stdout) == (1, "")
        assert message in result.stderr
    assert not (tmp_path / "device").exists()


def test_limits(run, tmp_path):
    assert "over 5,000,000 bytes" in run("solve", b"0" * (boards.MOST_BYTES + 1)).stderr
    assert "line 100001: the file is over the limit" in run("solve", "\r" * 200_000).stderr
    assert "line 1: the file is over the limit" in run("solve", "0" * 2001).stderr
    assert "limit is 1,000" in run("add", f"{DIGITS}\n" * 1001, "--data", tmp_path).stderr
    assert "no empty cell" in run("add", SOLUTION, "--data", tmp_path).stderr


def test_add_keeps_what_is_there_and_skips_repeats(run, tmp_path):
    own = tmp_path / "flash" / boards.OWN_FILE
    assert "Added 1 board;" in run("add", GRID, "--data", tmp_path).output
    assert own.read_text() == (SAMPLES / "sudoku-boards-v1.txt").read_text()
    result = run("add", f"{DIGITS}\n{DIGITS[::-1]}", "--data", tmp_path)
    assert "Added 1 board (1 already there); the device has 2" in result.output
    assert boards.unpack(own.read_bytes()) == [BOARD, BOARD[::-1]]


def test_a_full_device_takes_no_more(run, tmp_path):
    pairs = ((first, second) for first in range(81) for second in range(first))
    hidden = (["0" if at in pair else d for at, d in enumerate(SOLUTION)] for pair in pairs)
    full = "\n".join(map("".join, islice(hidden, boards.MOST_OWN_BOARDS)))
    assert "Added 1,000 boards" in run("add", full, "--data", tmp_path).output
    assert "would make 1,001" in run("add", GRID, "--data", tmp_path).stderr


@pytest.mark.parametrize("content", ["punto-sudoku 2\n", f"punto-sudoku 1\n{BOARD[1:]}\n"])
def test_add_leaves_alone_a_file_that_it_cannot_read(run, tmp_path, content):
    own = tmp_path / "flash" / boards.OWN_FILE
    own.parent.mkdir()
    own.write_text(content)
    assert "damaged" in run("add", GRID, "--data", tmp_path).stderr
    assert own.read_text() == content


def test_new_is_repeatable_and_of_the_grade_asked_for():
    made = sudoku("new", "--grade", "Medium", "--count", 2, "--seed", 1).output.split()
    assert made == list(islice(puzzles("medium", 1), 2))
    assert [grade_of(digits) for digits in made] == ["medium", "medium"]
    assert sudoku("new").output != sudoku("new").output


def test_a_link_saved_from_a_solvers_page_is_solved():
    assert sudoku("solve", INPUTS / "sudoku-link.txt").stdout.strip() == (
        "963854127247163958851297364586729431194386275372415689718932546629548713435671892"
    )


@pytest.mark.parametrize(
    "text",
    [
        f"https://solver.example/#{DIGITS.replace('0', '.')}",
        f"www.solver.example/p/{DIGITS}/hints?id=20261103",
        f"solver.example/?p={DIGITS.replace('0', '%2E')}&s={SOLUTION}",
        f"Try [this one](http://solver.example/?rows={'-'.join(ROWS)}), it is hard",
        f'<a href="https://solver.example/?bd={DIGITS}">Monday</a>',
        f"[InternetShortcut]\r\nURL=https://solver.example/?bd={DIGITS}\r\n",
        f"# From https://solver.example/?bd={INNER}\n{GRID}",
        f"From https://solver.example/daily/12\n{GRID}",
    ],
)
def test_a_link_gives_its_puzzle_unless_it_only_names_a_source(run, text):
    assert run("solve", text).stdout.split() == [SOLUTION]


def test_a_link_that_was_cut_short_is_named(run):
    result = run("solve", f"https://solver.example/?bd={DIGITS.replace('.', '0')[:80]}")
    assert result.exit_code == 1
    assert "line 1: its link has 80 cells" in result.stderr


def test_a_link_may_be_typed_in_place_of_a_file(tmp_path):
    link = f"https://solver.example/?bd={DIGITS}"
    assert sudoku("solve", link).stdout.split() == [SOLUTION]
    assert "Added 1 board;" in sudoku("add", link, "--data", tmp_path).stdout
    assert "does not exist" in sudoku("solve", tmp_path / "nowhere.txt").stderr


def test_a_link_without_cells_is_explained(run):
    link = "https://solver.example/daily/12"
    for result in run("solve", link), sudoku("solve", link):
        assert result.exit_code == 1
        assert "a link must spell out the 81 cells" in result.stderr
