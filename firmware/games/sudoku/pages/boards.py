"""The New board menu."""

from micropython import const

from firmware.games.sudoku.puzzle import Puzzle
from firmware.games.sudoku.shelf import GRADES, OWN, has_boards, new_puzzle
from firmware.ui.menus import choose

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from firmware.shell.context import Context
    from firmware.ui.menus import Entry


async def show(context: "Context") -> "bool | str":
    puzzle: Puzzle = context.scratch["puzzle"]

    def play(new: Puzzle) -> bool:
        new.replace(puzzle)
        context.scratch["puzzle"] = new
        return True

    def entry(grade: str, note: str) -> "Entry":
        def start() -> bool:
            return has_boards(grade) and play(new_puzzle(grade, puzzle.board))

        return grade[0].upper() + grade[1:], "now" if grade == puzzle.grade else "", note, start

    def start_over() -> bool:
        return play(Puzzle(puzzle.grade, puzzle.board))

    notes = (
        "One cell at a time is enough.",
        "Look where boxes and lines meet.",
        "Needs pairs or triples.",
        "One that you added." if has_boards(OWN) else "Add boards with: punto sudoku add",
    )
    listed = [entry(grade, note) for grade, note in zip(GRADES + (OWN,), notes)]
    if context.in_browser and not has_boards(OWN):  # There is no way to add one.
        listed.pop()
    listed.append(("Start over", "", "This board, from its givens.", start_over))
    return await choose(context, "New board", lambda: listed)
