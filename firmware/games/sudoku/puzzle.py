"""A game in progress, and every move in it. It does no I/O.

    CELLS    TOP and BOTTOM step through the open cells, and CENTER selects one.
    ROWS     They step through the rows, to go far in a few presses.
    CHOICES  They step through what could go in the selected cell, and CENTER puts it there.

In any of them a touch selects a cell, and a digit that is typed or touched goes in at once.

The grid is held in strings, at a byte a cell, where a list would take four.
"""

from firmware.games.sudoku.grid import clashes, givens, mark_clashes
from firmware.inputs import BACKSPACE, CENTER, HOLD_BOTTOM, HOLD_CENTER, direction

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

SAVE_FORMAT = 1
UNDO_LIMIT = 50

CELLS = 0
ROWS = 1
CHOICES = 2

# The choices besides 1 to 9.
CANCEL = 0
ERASE = 10

CELL = "cell "  # A touch on a cell is this input, and then the cell's number.

_KEY_STEPS = {"w": -9, "a": -1, "s": 9, "d": 1}


class Puzzle:
    def __init__(self, grade: str, board: str, saved: "dict[str, Any] | None" = None) -> None:
        """`saved` is from `to_save`. Without it, the board starts from its givens."""
        self._set_up(grade, board, saved or {})

    def _set_up(self, grade: str, board: str, saved: "dict[str, Any]") -> None:
        self.grade = grade
        self.board = board
        self.digits: str = saved.get("digits") or givens(board)  # The givens and the entries.
        # Three octal digits for each cell, in which bit 0 is a pencilled 1.
        self.marks: str = (saved.get("marks", "") + "000" * 81)[: 3 * 81]
        # Six characters for each move: the cell's number, its old digit and its old marks.
        self.history: str = saved.get("history", "")
        self.cursor: int = saved.get("cursor", 0)
        self.ms: int = saved.get("ms", 0)
        self.hints: int = saved.get("hints", 0)
        # The save of the game that this one replaced. It is kept until the first move.
        self.previous: dict[str, Any] | None = saved.get("previous")
        self.clashes = clashes(self.digits)  # Too slow to work out for every screen.
        self.mode = CELLS
        self.choice = CANCEL
        self.hinted = CANCEL  # The choice that a hint has offered. It counts only if it is taken.
        self.note = ""  # A few words for the player, until the next move.

    def to_save(self) -> "dict[str, Any]":
        saved = {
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
        if self.previous:
            saved["previous"] = self.previous
        return saved

    # What can be asked of it

    def is_given(self, cell: int) -> bool:
        return self.board[cell] <= "9"

    def is_solved(self) -> bool:
        return "0" not in self.digits and not any(self.clashes)

    def can_undo(self) -> bool:
        return bool(self.history or self.previous)

    def contents(self) -> str:
        """The digit and the marks under the cursor, which is "0000" if it has neither."""
        at = self.cursor
        return self.digits[at] + self.marks[3 * at : 3 * at + 3]

    # The moves

    def step(self, event: str) -> bool:
        """Take an input. Returns whether it changed the grid, which is then worth saving."""
        grid, place = (
            (self.digits, self.marks, self.previous),
            (self.cursor, self.mode, self.choice),
        )
        if event.startswith(CELL):
            self.cursor = int(event[len(CELL) :])
            self.mode, self.choice, self.hinted = CHOICES, CANCEL, CANCEL
        elif event == BACKSPACE or (len(event) == 1 and event.isdigit()):
            self._enter(ERASE if event in (BACKSPACE, "0") else int(event))
        elif self.mode == CHOICES:
            self._step_choices(event)
        else:
            self._step_cursor(event)
        has_changed = grid != (self.digits, self.marks, self.previous)
        if has_changed or place != (self.cursor, self.mode, self.choice):
            self.note = ""
        return has_changed

    def replace(self, old: "Puzzle") -> None:
        """Take the place of a game, in a way that `undo` can take back."""
        if not old.is_solved():
            # If that one is untouched too, the game worth having back is the one before it.
            self.previous = old.previous or old.to_save()
            self.note = self.note or "Undo brings the old game back"

    def undo(self) -> None:
        if self.previous:
            self._set_up(self.previous["grade"], self.previous["board"], self.previous)
            return
        move, self.history = self.history[-6:], self.history[:-6]
        self.mode = CELLS
        if move:
            self.cursor = int(move[:2])
            self._put(move[2:])

    def _step_cursor(self, event: str) -> None:
        cell, way = self.cursor, direction(event)
        if way and self.mode == ROWS:
            self.cursor = (cell + 9 * way) % 81
        elif way:
            for distance in range(1, 81):
                self.cursor = (cell + distance * way) % 81
                if not self.is_given(self.cursor):
                    break
        elif event in _KEY_STEPS:
            if 0 <= cell + _KEY_STEPS[event] < 81:
                self.cursor += _KEY_STEPS[event]
        elif self.mode == ROWS and event in (CENTER, "q"):
            self.mode = CELLS
        elif event in (CENTER, "e") and not self.is_given(cell):
            self.mode, self.choice, self.hinted = CHOICES, CANCEL, CANCEL
        elif event == HOLD_CENTER:
            self.mode = ROWS
        elif event == HOLD_BOTTOM and self.mode == CELLS:
            self.undo()

    def _step_choices(self, event: str) -> None:
        choice, contents = self.choice, self.contents()
        if way := direction(event):
            self.choice = _next_choice(choice, way, is_empty=contents == "0000")
        elif event == HOLD_CENTER and CANCEL < choice < ERASE:
            # Pencil it in, or rub it out.
            self._write(0, int(contents[1:], 8) ^ (1 << (choice - 1)))
        elif event in (HOLD_BOTTOM, "q"):
            self.mode = CELLS
        elif event == CENTER:
            self._enter(choice)

    def _enter(self, choice: int) -> None:
        if choice != CANCEL and not self.is_given(self.cursor):
            self.hints += self.mode == CHOICES and choice == self.hinted
            self._write(0 if choice == ERASE else choice)
        self.mode = CELLS

    def _write(self, digit: int, marks: int = 0) -> None:
        """Change the cell under the cursor, in a way that can be undone."""
        old, new = self.contents(), f"{digit}{marks:03o}"
        if new != old:
            self.history = f"{self.history}{self.cursor:02}{old}"[-6 * UNDO_LIMIT :]
            self.previous = None
            self._put(new)

    def _put(self, contents: str) -> None:
        at, old = self.cursor, self.digits[self.cursor]
        self.digits = self.digits[:at] + contents[0] + self.digits[at + 1 :]
        self.marks = self.marks[: 3 * at] + contents[1:] + self.marks[3 * at + 3 :]
        self.clashes[at] = 0
        for digit in old, contents[0]:
            if digit != "0":
                mark_clashes(self.clashes, self.digits, digit)


def _next_choice(choice: int, way: int, is_empty: bool) -> int:
    """The ring is Cancel, 1 to 9 and Erase.

    In an empty cell Cancel and Erase do the same, so they share one step of the ring. It reads
    Erase on the way down from 9, and Cancel on the way up from 1.
    """
    if is_empty and choice in (CANCEL, ERASE):
        return 1 if way > 0 else 9
    return (choice + way) % (ERASE + 1)
