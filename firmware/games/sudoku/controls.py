"""What each button and key does to the puzzle, and the labels that say so."""

from firmware.games.sudoku.puzzle import CANCEL, CELLS, CHOICES, ERASE, ROWS, Puzzle
from firmware.inputs import BOTTOM, CENTER, HOLD_BOTTOM, HOLD_CENTER, TOP


def step(puzzle: Puzzle, event: str) -> None:
    direction = (event == BOTTOM) - (event == TOP)
    before = puzzle.cursor, puzzle.mode, puzzle.choice, puzzle.history
    if puzzle.mode == CHOICES:
        _choose(puzzle, event, direction)
    else:
        _move(puzzle, event, direction)
    if before != (puzzle.cursor, puzzle.mode, puzzle.choice, puzzle.history):
        puzzle.note = ""


def labels(puzzle: Puzzle) -> "tuple[str, str, str, str, str]":
    """For a tap on TOP, CENTER and BOTTOM, then a hold of CENTER and BOTTOM."""
    if puzzle.mode == ROWS:
        return "Up", "This row", "Down", "", ""
    if puzzle.mode == CELLS:
        select = "" if puzzle.is_given(puzzle.cursor) else "Select"
        return "Prev", select, "Next", "Jump", "Undo" if puzzle.history else ""
    if CANCEL < puzzle.choice < ERASE:
        return "Prev", f"Put {puzzle.choice}", "Next", "Pencil", "Cancel"
    return "Prev", "Erase" if puzzle.choice else "Cancel", "Next", "", "Cancel"


def _move(puzzle: Puzzle, event: str, direction: int) -> None:
    cell = puzzle.cursor
    if direction and puzzle.mode == ROWS:
        puzzle.cursor = (cell + 9 * direction) % 81
    elif direction:
        for distance in range(1, 81):
            puzzle.cursor = (cell + distance * direction) % 81
            if not puzzle.is_given(puzzle.cursor):
                break
    elif event in ("w", "a", "s", "d"):
        cell += (-9, -1, 9, 1)["wasd".index(event)]
        if 0 <= cell < 81:
            puzzle.cursor = cell
    elif puzzle.mode == ROWS and event in (CENTER, "q"):
        puzzle.mode = CELLS
    elif event in (CENTER, "e") and not puzzle.is_given(cell):
        puzzle.mode, puzzle.choice = CHOICES, CANCEL
    elif event == HOLD_CENTER:
        puzzle.mode = ROWS
    elif event == HOLD_BOTTOM and puzzle.mode == CELLS:
        puzzle.undo()


def _choose(puzzle: Puzzle, event: str, direction: int) -> None:
    choice, contents = puzzle.choice, puzzle.contents()
    if direction:
        last = 9 if contents == "0000" else ERASE
        puzzle.choice = (choice + direction) % (last + 1)
    elif event == HOLD_CENTER and CANCEL < choice < ERASE:
        puzzle.write(0, int(contents[1:], 8) ^ 1 << choice - 1)
    elif event in (HOLD_BOTTOM, "q"):
        puzzle.mode = CELLS
    elif event == CENTER or "1" <= event <= "9":
        choice = choice if event == CENTER else int(event)
        if choice != CANCEL:
            puzzle.write(0 if choice == ERASE else choice)
        puzzle.mode = CELLS
