"""Sudoku's entry point, and the loop around GRID."""

import time

from micropython import const

from firmware.games.sudoku.controls import labels, step
from firmware.games.sudoku.grid_view import clock, draw
from firmware.games.sudoku.puzzle import CELLS, ROWS, Puzzle
from firmware.inputs import REFRESH, TIMEOUT
from firmware.modules import Borrowed
from firmware.ui.screen import MENU, Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.shell.context import Context

_AWAY_MS = const(300_000)  # With no press for this long, the clock stops and the panel rests.
_RULE = const("Put 1 to 9 once in each row, column and box. The menu has hints.")
_FANFARE = const((523, 110, 659, 110, 784, 110, 1047, 220, 0, 60, 880, 110, 988, 110, 1047, 420))


async def play(context: "Context") -> None:
    while True:
        if "board" not in context.scratch:
            with Borrowed():
                from firmware.games.sudoku import arrival

                arrival.sit_down(context)
        puzzle = Puzzle(context.scratch)
        if not puzzle.is_solved():
            await _until_solved(context, puzzle)
        with Borrowed():
            from firmware.games.sudoku import solved

            if not await solved.plays_again(context, puzzle):
                return


async def _until_solved(context: "Context", puzzle: Puzzle) -> None:
    def view() -> Screen:
        return _grid_screen(context, puzzle, is_away)

    saved = None
    idle_ms = 0
    while not puzzle.is_solved():
        started = time.ticks_ms()
        context.scratch = puzzle.__dict__
        is_away = idle_ms >= _AWAY_MS
        if saved != (puzzle.digits, puzzle.marks):
            saved = puzzle.digits, puzzle.marks
            context.show(view)
            context.save(puzzle.to_save())
        event = await context.ask(view, None if is_away else 1000 - puzzle.ms % 1000)
        spent = 0 if is_away else time.ticks_diff(time.ticks_ms(), started)
        puzzle.ms += spent
        idle_ms = idle_ms + spent if event in (TIMEOUT, REFRESH) else 0
        step(puzzle, event)
    context.scratch = puzzle.__dict__
    context.save(puzzle.to_save())
    context.sound(_FANFARE)


def _grid_screen(context: "Context", puzzle: Puzzle, is_away: bool) -> Screen:
    words = labels(puzzle)
    screen = Screen(context.layout, "GRID", words[:3], (MENU,) + words[3:])
    empty = puzzle.digits.count("0")
    if is_away:
        title = "Paused"
    elif puzzle.mode != CELLS:
        title = "Pick a row" if puzzle.mode == ROWS else "Pick a digit"
    elif not empty:
        title = "Full, but wrong"
    else:
        title = puzzle.grade[0].upper() + puzzle.grade[1:]
        title += f": {empty} left" if puzzle.history else ": pick a cell"
    screen.title = title + "  " + clock(puzzle.ms)
    screen.notes = {"cursor": puzzle.cursor}
    draw(screen, puzzle, puzzle.note, _RULE)
    return screen
