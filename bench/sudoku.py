"""Sudoku's speed and presses: `python -m bench.sudoku`."""

import statistics
import sys
import time
from itertools import islice
from pathlib import Path

from firmware.games.sudoku.puzzle import CELLS, Puzzle
from firmware.games.sudoku.shelf import GRADES, path_of
from firmware.inputs import BOTTOM, CENTER, HOLD_CENTER, TOP
from punto.sudoku.boards import unpack
from punto.sudoku.generator import puzzles
from punto.sudoku.solver import solutions

TARGET_MS = 1000
# Public puzzles that are known for being hard, under the names that they go by.
HARDEST = {
    "AI Escargot": (
        "100007090030020008009600500005300900010080002600004000300000010040000007007000300"
    ),
    "Easter Monster": (
        "100000002090400050006000700050903000000070000000850040700000600030009080002000001"
    ),
    "Golden Nugget": (
        "000000039000001005003050800008090006070002000100400000009080050020000600400700000"
    ),
    "Platinum Blonde": (
        "000000012000000003002300400001800005060070800000009000008500000900040500470006000"
    ),
}


def solving() -> bool:
    print(f"Solving and proving unique, median of 5 (target {TARGET_MS} ms)")
    medians = []
    for name, digits in HARDEST.items():
        times = []
        for _ in range(5):
            start = time.process_time()
            list(solutions(digits))
            times.append(1000 * (time.process_time() - start))
        medians.append(statistics.median(times))
        print(f"  {name:16} {medians[-1]:4.0f} ms")
    return max(medians) < TARGET_MS


def generating(count: int = 10) -> None:
    print(f"Generating, mean of {count}")
    for grade in GRADES:
        start = time.process_time()
        list(islice(puzzles(grade, 2), count))
        print(f"  {grade:16} {(time.process_time() - start) / count:4.2f} s")


def presses_from(board: str, start: int) -> list[int]:
    """The fewest presses that reach each other open cell, counting a hold as one."""
    distances = {(start, CELLS): 0}
    queue = list(distances)
    for cursor, mode in queue:
        for event in TOP, BOTTOM, HOLD_CENTER if mode == CELLS else CENTER:
            puzzle = Puzzle(GRADES[0], board)
            puzzle.cursor, puzzle.mode = cursor, mode
            puzzle.step(event)
            if (reached := (puzzle.cursor, puzzle.mode)) not in distances:
                distances[reached] = distances[cursor, mode] + 1
                queue.append(reached)
    return [distances[cell, CELLS] for cell in range(81) if board[cell] > "9" and cell != start]


def presses(count: int = 10) -> None:
    boards = [
        board for grade in GRADES for board in unpack(Path(path_of(grade)).read_bytes())[:count]
    ]
    counts = [
        distance
        for board in boards
        for cell in range(81)
        if board[cell] > "9"
        for distance in presses_from(board, cell)
    ]
    print(f"Presses between two open cells, on {len(boards)} shipped boards")
    print(f"  mean {statistics.mean(counts):.1f}, worst {max(counts)}")


if __name__ == "__main__":
    met = solving()
    generating()
    presses()
    sys.exit(0 if met else "The solver's target was missed.")
