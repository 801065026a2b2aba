"""The New board menu."""

from firmware.games.sudoku.grid import givens
from firmware.games.sudoku.puzzle import Puzzle
from firmware.games.sudoku.shelf import GRADES, OWN, path_of
from firmware.storage.saves import size_of
from firmware.ui.menus import choose

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.shell.context import Context
    from firmware.ui.menus import Entry


async def show(context: "Context") -> "bool | str":
    puzzle = Puzzle(context.scratch)

    def entry(grade: str, note: str) -> "Entry":
        def start() -> bool:
            if size_of(path_of(grade)) < 0:
                return False
            context.scratch = {"grade": grade}
            return True

        return grade[0].upper() + grade[1:], "now" * (grade == puzzle.grade), note, start

    def start_over() -> bool:
        board, marks = puzzle.board, "0" * len(puzzle.marks)
        fields = {"grade": puzzle.grade, "board": board, "digits": givens(board), "marks": marks}
        context.scratch = fields
        return True

    notes = (
        "One cell at a time is enough.",
        "Look where boxes and lines meet.",
        "Needs pairs or triples.",
        "Add boards with: punto sudoku add" if size_of(path_of(OWN)) < 0 else "One that you added.",
    )
    listed = [entry(grade, note) for grade, note in zip(GRADES + (OWN,), notes)]
    listed.append(("Start over", "", "This board, from its givens.", start_over))
    return await choose(context, "New board", lambda: listed)
