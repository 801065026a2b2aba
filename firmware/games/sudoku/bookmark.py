"""What a restart has to keep of sudoku, beside the save."""

from firmware.games.sudoku.puzzle import CELLS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.games.sudoku.puzzle import Puzzle
    from firmware.shell.context import Context


def leave(context: "Context") -> "dict[str, object] | None":
    """The save holds all but a move that is half made. None says that a restart would lose that."""
    puzzle: Puzzle | None = context.scratch.get("puzzle")
    if not puzzle:  # A notice is still showing ahead of the game.
        return {}
    context.save(puzzle.to_save())
    return {} if puzzle.mode == CELLS and not puzzle.is_solved() else None
