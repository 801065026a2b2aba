"""A game in progress. It is held in strings, at a byte a cell, where a list would take a word."""

from firmware.games.sudoku.grid import clashes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

SAVE_FORMAT = 1
UNDO_LIMIT = 50

# What TOP and BOTTOM step through.
CELLS = 0
ROWS = 1
CHOICES = 2  # The cell is selected.

# The choices besides 1 to 9.
CANCEL = 0
ERASE = 10


class Puzzle:
    grade: str
    board: str
    digits: str  # The givens and the entries.
    marks: str  # Three octal digits a cell, in which bit 0 is a pencilled 1.
    history = ""  # Six characters a move: the cell's number, its old digit and its old marks.
    cursor = 0
    ms = 0
    hints = 0

    # These are not saved.
    mode = CELLS
    choice = CANCEL
    note = ""

    def __init__(self, fields: "dict[str, Any]") -> None:
        for name in fields:
            setattr(self, name, fields[name])

    def is_given(self, cell: int) -> bool:
        return self.board[cell] <= "9"

    def is_solved(self) -> bool:
        return "0" not in self.digits and not any(clashes(self.digits))

    def contents(self) -> str:
        """The digit and the marks under the cursor: "0000" for neither."""
        at = self.cursor
        return self.digits[at] + self.marks[3 * at : 3 * at + 3]

    def write(self, digit: int, marks: int = 0) -> None:
        """Make a move at the cursor."""
        old, new = self.contents(), f"{digit}{marks:03o}"
        if new != old:
            self.history = f"{self.history}{self.cursor:02}{old}"[-6 * UNDO_LIMIT :]
            self._put(new)

    def undo(self) -> None:
        move, self.history = self.history[-6:], self.history[:-6]
        self.mode = CELLS
        if move:
            self.cursor = int(move[:2])
            self._put(move[2:])

    def to_save(self) -> "dict[str, Any]":
        return {
            "format": SAVE_FORMAT,
            "grade": self.grade,
            "board": self.board,
            "digits": self.digits,
            "marks": self.marks.rstrip("0"),
            "history": self.history,
            "cursor": self.cursor,
            "ms": self.ms,
            "hints": self.hints,
        }

    def _put(self, contents: str) -> None:
        at = self.cursor
        self.digits = self.digits[:at] + contents[0] + self.digits[at + 1 :]
        self.marks = self.marks[: 3 * at] + contents[1:] + self.marks[3 * at + 3 :]
