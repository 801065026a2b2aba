"""The next step, and its reason."""

from firmware.games.sudoku.grid import answers
from firmware.games.sudoku.puzzle import CHOICES, ERASE, Puzzle
from firmware.games.sudoku.techniques import box_line, options_of, single, subset


def offer(puzzle: Puzzle) -> None:
    """Select the cell with the step as its choice, so that one press takes it."""
    puzzle.cursor, puzzle.choice, reason = _next_step(puzzle.digits, answers(puzzle.board))
    puzzle.note = reason[0].upper() + reason[1:]
    puzzle.mode = CHOICES
    puzzle.hinted = puzzle.choice


def _next_step(digits: str, solution: str) -> "tuple[int, int, str]":
    for cell in range(81):
        if digits[cell] not in ("0", solution[cell]):  # Nothing sound follows from a mistake.
            return cell, ERASE, f"this {digits[cell]} is wrong"
    options = options_of(digits)
    lead = ""
    while not (found := single(options)):
        deduction = box_line(options) or subset(options)
        if not deduction:
            cell = digits.index("0")
            return cell, int(solution[cell]), f"no simple step is left. This is {solution[cell]}"
        lead = f"{'after other steps, ' if lead else ''}{deduction}, so: "
    return found[0], found[1], lead + found[2]
