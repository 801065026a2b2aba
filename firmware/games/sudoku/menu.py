"""Sudoku's part of the menu."""

from firmware.games.sudoku import hints

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.games.sudoku.puzzle import Puzzle
    from firmware.shell.context import Context
    from firmware.ui.menus import Entry


def entries(context: "Context") -> "list[Entry]":
    puzzle: Puzzle = context.scratch["puzzle"]

    def hint() -> bool:
        hints.offer(puzzle)
        return True

    def undo() -> bool:
        puzzle.note = "" if puzzle.can_undo() else "Nothing to undo"
        puzzle.undo()
        return True

    own = "" if context.in_browser else "own, "
    undo_note = "Bring the old game back" if puzzle.previous else "Take back the last move"
    listed: list[Entry] = [
        ("Hint", "", "The next step, and why", hint),
        ("Undo", "", undo_note, undo),
        ("New board", "", f"Easy, medium, hard, {own}or start over", "pages.boards"),
        ("Help", "", "The rules and the buttons", "pages.help"),
    ]
    return listed[2:] if puzzle.is_solved() else listed
