"""The SOLVED screen."""

from micropython import const

from firmware.games.sudoku.grid_view import clock, draw
from firmware.inputs import BOTTOM, CENTER, TOP
from firmware.ui.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.games.sudoku.puzzle import Puzzle
    from firmware.shell.context import Context

_GUARD_MS = const(400)


async def plays_again(context: "Context", puzzle: "Puzzle") -> bool:
    """If so, the scratch is left with only the grade to play."""
    other = {"easy": "medium", "medium": "hard"}.get(puzzle.grade, "easy")
    screen = Screen(context.layout, "SOLVED", ("Yes", "Try " + other, "No"))
    screen.title = "Solved in " + clock(puzzle.ms)
    hints = f"{puzzle.hints or 'no'} hint{'' if puzzle.hints == 1 else 's'}"
    draw(screen, puzzle, f"Solved with {hints}! Play again?")
    await context.linger(screen, _GUARD_MS)
    while True:
        event = await context.ask(screen)
        if event in (BOTTOM, "q"):
            return False
        if event in (TOP, CENTER, "e"):
            context.scratch = {"grade": other if event == CENTER else puzzle.grade}
            return True
