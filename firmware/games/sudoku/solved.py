"""SOLVED: the celebration, and whether to play again."""

from micropython import const

from firmware.inputs import BOTTOM, CENTER, TOP
from firmware.ui import celebration

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from firmware.games.sudoku.puzzle import Puzzle
    from firmware.shell.context import Context
    from firmware.ui.screen import Screen

_FRAME_MS = const(60)
_GUARD_MS = const(400)


async def celebrate(context: "Context", solved: "Puzzle") -> None:
    await context.animate(celebration.celebrate(_draw(context, solved)), _FRAME_MS)


async def ask_for_next_grade(context: "Context", solved: "Puzzle") -> str:
    """Returns "" if the player has had enough."""
    screen = _draw(context, solved)
    await context.linger(screen, _GUARD_MS)
    while True:
        event = await context.ask(screen)
        if event in (BOTTOM, "q"):
            return ""
        if event in (TOP, CENTER, "e"):
            return _other_grade(solved) if event == CENTER else solved.grade


def _other_grade(solved: "Puzzle") -> str:
    return {"easy": "medium", "medium": "hard"}.get(solved.grade, "easy")


def _draw(context: "Context", solved: "Puzzle") -> "Screen":
    screens = context.part("screens")
    screen: Screen = screens.solved_screen(context.layout, solved, _other_grade(solved))
    return screen
