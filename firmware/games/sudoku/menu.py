"""Sudoku's part of the menu. Each entry loads its code only when it is chosen."""

from firmware.games.sudoku.puzzle import Puzzle
from firmware.modules import Borrowed

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.shell.context import Context
    from firmware.ui.menus import Entry


def entries(context: "Context") -> "list[Entry]":
    puzzle = Puzzle(context.scratch)

    def hint() -> bool:
        context.acknowledge()
        with Borrowed():
            from firmware.games.sudoku import hints

            hints.offer(puzzle)
        context.scratch = puzzle.__dict__
        return True

    def undo() -> bool:
        puzzle.note = "" if puzzle.history else "Nothing to undo"
        puzzle.undo()
        context.scratch = puzzle.__dict__
        return True

    async def new_board() -> "bool | str":
        with Borrowed():
            from firmware.games.sudoku import board_menu

            return await board_menu.show(context, puzzle)

    async def show_help() -> None:
        with Borrowed():
            from firmware.games.sudoku import help_page

            await help_page.show(context)

    listed: list[Entry] = [
        ("Hint", "", "The next step, and why", hint),
        ("Undo", "", "Take back the last move", undo),
        ("New board", "", "Easy, medium, hard, own, or start over", new_board),
        ("Help", "", "The rules and the buttons", show_help),
    ]
    return listed[2:] if puzzle.is_solved() else listed
