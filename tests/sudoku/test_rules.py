"""The shipped boards, the hints and the controls, with no device."""

import random
import string
from pathlib import Path

import pytest

from art import sudoku_boards
from bench.sudoku import HARDEST, presses_from
from firmware.games.sudoku import hints
from firmware.games.sudoku.grid import answers, clashes, givens, unit
from firmware.games.sudoku.puzzle import CELLS, CHOICES, ERASE, UNDO_LIMIT, Puzzle
from firmware.games.sudoku.shelf import GRADES, OWN, path_of, pick
from firmware.games.sudoku.techniques import box_line, subset
from firmware.inputs import BOTTOM, CENTER, HOLD_BOTTOM, HOLD_CENTER, TOP
from punto.sudoku.boards import board_of, pack, unpack
from punto.sudoku.generator import grade_of
from punto.sudoku.solver import solutions
from tests.sudoku.demo import BOARD, DIGITS, SOLUTION


def shipped(grade):
    return unpack(Path(path_of(grade)).read_bytes())


def after(*events, board=BOARD):
    puzzle = Puzzle(OWN, board)
    for event in events:
        puzzle.step(event)
    return puzzle


@pytest.mark.parametrize("grade", GRADES)
def test_shipped_boards_have_one_solution_and_their_grade(grade):
    boards = shipped(grade)
    assert len(set(boards)) == 100
    for board in boards:
        assert list(solutions(givens(board))) == [answers(board)]
        assert grade_of(givens(board)) == grade
    assert sudoku_boards.build(grade, 1) == pack(boards[:1])


@pytest.mark.parametrize("ending", [b"\n", b"\r\n"])
def test_a_pick_is_never_the_last_board(tmp_path, monkeypatch, ending):
    monkeypatch.chdir(tmp_path)
    Path(path_of(OWN)).write_bytes(pack([BOARD, BOARD[::-1]]).replace(b"\n", ending).rstrip())
    assert {pick(OWN, BOARD) for _ in range(20)} == {BOARD[::-1]}


def test_keys_run_on_sideways_and_stop_at_the_ends():
    assert after(*"wa").cursor == 0
    assert after(*"d" * 9).cursor == 9
    assert after(*"sa").cursor == 8
    assert after(*"s" * 12).cursor == 72
    assert after(*"d" * 90).cursor == 80


def test_a_given_cannot_be_selected():
    assert after(*"ddde5", CENTER, BOTTOM).digits == DIGITS
    assert after(*"ddde").mode == CELLS


def test_other_keys_do_nothing():
    idle = set(string.printable.lower())
    assert vars(after(*idle - set("wasde0123456789"))) == vars(after())
    assert vars(after("e", *idle - set("0123456789q"))) == vars(after("e"))


def test_cancel_overwrite_and_erase():
    assert after(*"e5eq").digits[0] == "5"
    assert after(*"e5", CENTER, CENTER).digits[0] == "5"
    assert after(*"e5", CENTER, BOTTOM, HOLD_BOTTOM).digits[0] == "5"
    assert after(*"e5e9").digits[0] == "9"
    assert after(*"e5", CENTER, TOP, CENTER).digits[0] == "0"


def test_an_empty_cells_ring_has_erase_and_it_moves_no_digit():
    assert after(CENTER, *[BOTTOM] * 10).choice == ERASE
    for steps in range(-25, 26):
        turns = [BOTTOM if steps > 0 else TOP] * abs(steps)
        assert after(CENTER, *turns, CENTER).digits[0] == str(steps % 10)


def test_the_clashes_keep_up_with_every_move():
    chance, puzzle = random.Random(1), after()
    for _ in range(500):
        puzzle.step(chance.choice([*"wasdeeee123456789", TOP, CENTER, HOLD_BOTTOM]))
        digits = puzzle.digits
        clashing = {
            cell
            for cells in map(unit, range(27))
            for cell in cells
            if digits[cell] != "0" and [digits[other] for other in cells].count(digits[cell]) > 1
        }
        assert {cell for cell in range(81) if puzzle.clashes[cell]} == clashing


def test_buttons_skip_givens_and_any_cell_is_near():
    assert after(BOTTOM, BOTTOM, BOTTOM).cursor == 4
    assert after(TOP).cursor == 80
    assert after(HOLD_CENTER, TOP, TOP, CENTER).cursor == 63
    assert max(presses_from(BOARD, 0)) <= 10


def test_marks_toggle_and_a_digit_clears_them_until_it_is_undone():
    one_and_three = CENTER, BOTTOM, HOLD_CENTER, BOTTOM, BOTTOM, HOLD_CENTER
    assert after(*one_and_three).contents() == "0005"
    assert after(*one_and_three, HOLD_CENTER).contents() == "0001"
    assert after(*one_and_three, CENTER).contents() == "3000"
    assert after(*one_and_three, CENTER, BOTTOM, HOLD_BOTTOM).contents() == "0005"


def test_undo_is_bounded():
    puzzle = after(*"e9", *"e1e2" * (UNDO_LIMIT // 2), *[HOLD_BOTTOM] * (UNDO_LIMIT + 5))
    assert (puzzle.digits[0], puzzle.history) == ("9", "")


def test_both_sides_of_each_clash_are_marked():
    found = clashes(after(*"e7de2").digits)
    assert [cell for cell in range(81) if found[cell]] == [0, 1, 3, 19]


def test_a_hint_puts_a_mistake_first():
    puzzle = after(*"e3")
    hints.offer(puzzle)
    assert (puzzle.note, puzzle.cursor, puzzle.mode) == ("This 3 is wrong", 0, CHOICES)
    puzzle.step(CENTER)
    assert puzzle.digits == DIGITS


def reasons_through(board):
    puzzle, reasons = after(board=board), []
    for _ in range(givens(board).count("0")):
        hints.offer(puzzle)
        reasons.append(puzzle.note)
        puzzle.step(CENTER)
    assert puzzle.digits == answers(board)
    return " ".join(reasons)


def test_hints_reason_their_way_through_every_grade():
    easy, medium, hard = (reasons_through(shipped(grade)[0]) for grade in GRADES)
    assert "The only place for" in easy and " so: " not in easy
    assert " has its " in medium
    assert " has the pair " in hard or " has the triple " in hard
    assert "No simple step" not in easy + medium + hard


def test_a_hint_admits_when_it_has_no_reason():
    digits = HARDEST["Golden Nugget"]
    assert grade_of(digits) is None
    assert "No simple step" in reasons_through(board_of(digits, next(solutions(digits))))


def test_a_hint_names_the_last_cell():
    puzzle = after(board=board_of("0" + SOLUTION[1:], SOLUTION))
    hints.offer(puzzle)
    assert puzzle.note == "The only place for 5 in this box"


def test_box_line_strikes_the_rest_of_the_line():
    options = [510 if cell in (9, 10, 11, 18, 19, 20) else 511 for cell in range(81)]
    assert box_line(options) == "box 1 has its 1 in row 1"
    assert options[:9] == [511] * 3 + [510] * 6


def test_naked_and_hidden_pairs():
    naked = [3 if cell in (0, 8) else 511 for cell in range(81)]
    hidden = [508 if 0 < cell < 8 else 511 for cell in range(81)]
    for options in naked, hidden:
        assert subset(options) == "row 1 has the pair 1-2"
        assert options[:9] == [3] + [508] * 7 + [3]
