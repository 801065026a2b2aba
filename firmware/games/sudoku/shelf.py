"""The files of boards: a header, then a board a line. Only the one that is picked is read."""

import os

from firmware.games.sudoku.grid import answers, clashes
from firmware.games.sudoku.puzzle import Puzzle

GRADES = ("easy", "medium", "hard")
OWN = "own"  # The grade of the user's boards.
HEADER = b"punto-sudoku 1"
_FOLDER = __file__[: __file__.rfind("shelf")]


def path_of(grade: str) -> str:
    return "sudoku-boards.txt" if grade == OWN else f"{_FOLDER}boards-{grade}.txt"


def has_boards(grade: str) -> bool:
    try:
        os.stat(path_of(grade))
    except OSError:
        return False
    return True


def new_puzzle(grade: str, last_board: str) -> Puzzle:
    """If that grade's file is missing or damaged, it is an easy one."""
    note = ""
    try:
        return Puzzle(grade, pick(grade, last_board))
    except ValueError:
        note = f"The file of {grade} boards is damaged. Here is an easy one."
    except OSError:
        pass
    puzzle = Puzzle(GRADES[0], pick(GRADES[0], last_board))
    puzzle.note = note
    return puzzle


def is_board(board: str) -> bool:
    if len(board) != 81 or board.strip("123456789abcdefghi"):
        return False
    return not any(clashes(answers(board)))


def pick(grade: str, last: str) -> str:
    """A random board, other than the last if there is another. Raises OSError or ValueError."""
    with open(path_of(grade), "rb") as file:
        header = file.readline(len(HEADER) + 2)
        ending = len(header) - len(HEADER)  # An editor may have made it CR LF.
        count = (os.stat(path_of(grade))[6] - len(header) + ending) // (81 + ending)
        if header.rstrip() != HEADER or count < 1:
            raise ValueError
        index = int.from_bytes(os.urandom(3), "big")
        for tried in index, index + 1:
            file.seek(len(header) + tried % count * (81 + ending))
            board: str = file.read(81).decode()
            if board != last:
                break
    if not is_board(board):
        raise ValueError
    return board
