"""Sudoku's loop: show the grid, wait, make a move, and save."""

import time

from micropython import const

from firmware.games.sudoku import screens
from firmware.games.sudoku.puzzle import CELLS, SAVE_FORMAT, Puzzle
from firmware.games.sudoku.shelf import GRADES, OWN, new_puzzle
from firmware.inputs import BOTTOM, CENTER, REFRESH, TIMEOUT, TOP
from firmware.ui.celebration import celebrate
from firmware.ui.motion import FRAME_MS

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from firmware.shell.context import Context
    from firmware.ui.screen import Screen

_AWAY_MS = const(300_000)  # With no press for this long, the clock stops and the panel rests.
_GUARD_MS = const(400)
_FANFARE = const((523, 110, 659, 110, 784, 110, 1047, 220, 0, 60, 880, 110, 988, 110, 1047, 420))


async def play(context: "Context") -> None:
    puzzle: Puzzle = context.scratch.get("puzzle") or _sit_down(context)
    while True:
        context.scratch["puzzle"] = puzzle
        if not puzzle.is_solved():
            try:
                await _solve(context, puzzle)
            finally:  # The menu ends `play` too, and the clock and the cursor are not saved yet.
                context.save(puzzle.to_save())
            context.sound(_FANFARE)
            await context.animate(celebrate(_solved_screen(context, puzzle)), FRAME_MS)
        grade = await _ask_for_next_grade(context, puzzle)
        if not grade:
            return
        puzzle = new_puzzle(grade, puzzle.board)


def bookmark(context: "Context") -> object:
    """The save can hold all but a move that is half made. With one of those, it returns None."""
    puzzle: Puzzle | None = context.scratch.get("puzzle")
    if not puzzle:  # A notice is still showing ahead of the game.
        return []
    context.save(puzzle.to_save())
    return [] if puzzle.mode == CELLS and not puzzle.is_solved() else None


async def _solve(context: "Context", puzzle: Puzzle) -> None:
    idle_ms = 0
    needs_saving = True  # The menu may have changed the puzzle.
    while not puzzle.is_solved():
        started, is_paused = time.ticks_ms(), idle_ms >= _AWAY_MS
        screen = screens.grid_screen(context.layout, puzzle, is_paused)
        if needs_saving:
            context.show(screen)  # Nothing here is secret, so it need not wait for the save.
            context.save(puzzle.to_save())
        event = await context.ask(screen, None if is_paused else 1000 - puzzle.ms % 1000)

        # A browser can freeze its page for hours, in the middle of one of these seconds.
        spent_ms = max(0, min(time.ticks_diff(time.ticks_ms(), started), _AWAY_MS - idle_ms))
        puzzle.ms += spent_ms
        idle_ms = idle_ms + spent_ms if event in (TIMEOUT, REFRESH) else 0
        needs_saving = puzzle.step(event)


async def _ask_for_next_grade(context: "Context", solved: Puzzle) -> str:
    """Returns "" if the player has had enough."""
    screen = _solved_screen(context, solved)
    await context.linger(screen, _GUARD_MS)
    while True:
        event = await context.ask(screen)
        if event in (BOTTOM, "q"):
            return ""
        if event in (TOP, CENTER, "e"):
            return _other_grade(solved) if event == CENTER else solved.grade


def _solved_screen(context: "Context", solved: Puzzle) -> "Screen":
    return screens.solved_screen(context.layout, solved, _other_grade(solved))


def _other_grade(solved: Puzzle) -> str:
    return {"easy": "medium", "medium": "hard"}.get(solved.grade, "easy")


def _sit_down(context: "Context") -> Puzzle:
    """A board that was handed in, or the saved game, or else a new board."""
    saved = context.load({})
    is_foreign = bool(saved) and saved.get("format") != SAVE_FORMAT
    if is_foreign:
        saved = {}
    last_board, given_board = saved.get("board", ""), context.options.get("puzzle", "")
    old = Puzzle(saved["grade"], last_board, saved) if saved else None
    if old and given_board in ("", last_board) and not old.is_solved():
        return old
    if given_board:
        puzzle = Puzzle(OWN, given_board)
        if old:
            puzzle.replace(old)
    else:
        puzzle = new_puzzle(saved.get("grade", GRADES[0]), last_board)
    if is_foreign:
        puzzle.note = "The saved game is from another version."
    return puzzle
