"""Sudoku's loop: show the grid, wait, make a move, and save."""

import time

from micropython import const

from firmware.games.sudoku.puzzle import SAVE_FORMAT, Puzzle
from firmware.games.sudoku.shelf import GRADES, OWN, new_puzzle
from firmware.inputs import REFRESH, TIMEOUT

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from firmware.shell.context import Context
    from firmware.ui.screen import Screen

_AWAY_MS = const(300_000)  # With no press for this long, the clock stops and the panel rests.
_FANFARE = const((523, 110, 659, 110, 784, 110, 1047, 220, 0, 60, 880, 110, 988, 110, 1047, 420))


async def play(context: "Context") -> None:
    puzzle: Puzzle = context.scratch.get("puzzle") or _sit_down(context)
    idle_ms = 0
    needs_saving = True  # The menu may have changed the puzzle.

    def view() -> "Screen":
        is_paused = idle_ms >= _AWAY_MS
        screen: Screen = context.part("screens").grid_screen(context.layout, puzzle, is_paused)
        return screen

    while True:
        if puzzle.is_solved():
            grade = await context.part("solved").ask_for_next_grade(context, puzzle)
            if not grade:
                return
            puzzle, needs_saving = new_puzzle(grade, puzzle.board), True
        context.scratch["puzzle"] = puzzle

        started, is_paused = time.ticks_ms(), idle_ms >= _AWAY_MS
        if needs_saving:
            context.show(view)  # Nothing here is secret, so the screen need not wait for the save.
            context.save(puzzle.to_save())
        event = await context.ask(view, None if is_paused else 1000 - puzzle.ms % 1000)

        spent_ms = 0 if is_paused else time.ticks_diff(time.ticks_ms(), started)
        puzzle.ms += spent_ms
        idle_ms = idle_ms + spent_ms if event in (TIMEOUT, REFRESH) else 0
        needs_saving = puzzle.step(event)
        if puzzle.is_solved():
            context.save(puzzle.to_save())
            context.sound(_FANFARE)
            await context.part("solved").celebrate(context, puzzle)


def _sit_down(context: "Context") -> Puzzle:
    """A board that was handed in, or the saved game, or else a new board."""
    saved = context.load({})
    is_foreign = bool(saved) and saved.get("format") != SAVE_FORMAT
    if is_foreign:
        saved = {}
    last_board, given_board = saved.get("board", ""), context.options.get("puzzle", "")
    if saved and given_board in ("", last_board):
        puzzle = Puzzle(saved["grade"], last_board, saved)
        if not puzzle.is_solved():
            return puzzle
    if given_board:
        puzzle = Puzzle(OWN, given_board)
    else:
        puzzle = new_puzzle(saved.get("grade", GRADES[0]), last_board)
    if is_foreign:
        puzzle.note = "The saved game is from another version."
    return puzzle
