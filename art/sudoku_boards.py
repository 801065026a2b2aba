"""Build the sudoku boards that ship: `python -m art.sudoku_boards`."""

from itertools import islice
from pathlib import Path

from firmware.games.sudoku.shelf import GRADES, path_of
from punto.sudoku.boards import board_of, pack
from punto.sudoku.generator import puzzles
from punto.sudoku.solver import solutions

SEED = 1
BOARDS_A_GRADE = 100


def build(grade: str, count: int = BOARDS_A_GRADE) -> bytes:
    made = islice(puzzles(grade, SEED), count)
    return pack(board_of(digits, next(solutions(digits))) for digits in made)


if __name__ == "__main__":
    for name in GRADES:
        path = Path(path_of(name))
        print(f"Wrote {path.write_bytes(build(name)):,} bytes to {path}", flush=True)
