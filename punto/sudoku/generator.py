"""Makes puzzles that have one solution, and grades them by the techniques that they need."""

import random
from collections.abc import Iterator
from itertools import islice

from firmware.games.sudoku.grid import unit
from firmware.games.sudoku.shelf import GRADES
from firmware.games.sudoku.techniques import box_line, options_of, single, subset
from punto.sudoku.solver import solutions

EASY, MEDIUM, HARD = GRADES
_EASY_GIVENS = 36  # Singles can be hard to spot on a board with fewer.
_UNITS = [unit(index) for index in range(27)]
_PEERS = [{peer for cells in _UNITS if cell in cells for peer in cells} for cell in range(81)]


def grade_of(digits: str) -> str | None:
    """By the hardest technique that cannot be avoided; None if ours do not solve it."""
    needed = {EASY}
    options = options_of(digits)
    while "0" in digits:
        if found := single(options):
            cell, digit, _ = found
            digits = f"{digits[:cell]}{digit}{digits[cell + 1 :]}"
            options[cell] = 0
            for peer in _PEERS[cell]:
                options[peer] &= ~(1 << digit - 1)
        elif box_line(options):
            needed.add(MEDIUM)
        elif subset(options):
            needed.add(HARD)
        else:
            return None
    return max(needed, key=GRADES.index)


def puzzles(grade: str, seed: int | None) -> Iterator[str]:
    """An endless supply, each as 81 digits."""
    chance = random.Random(None if seed is None else f"{grade} {seed}")
    while True:
        digits = _dig(_full_grid(chance), chance, _EASY_GIVENS if grade == EASY else 0)
        if grade_of(digits) == grade:
            yield digits


def _full_grid(chance: random.Random) -> str:
    """The boxes on the diagonal share no line, so they can be filled freely."""
    cells = ["0"] * 81
    for box in 0, 4, 8:
        for cell, digit in zip(unit(box), chance.sample("123456789", 9), strict=True):
            cells[cell] = digit
    return next(solutions("".join(cells)))


def _dig(digits: str, chance: random.Random, fewest_givens: int) -> str:
    """Empty cells in opposite pairs, for as long as only one solution remains."""
    for cell in chance.sample(range(41), 41):
        dug = "".join("0" if at in (cell, 80 - cell) else sign for at, sign in enumerate(digits))
        if 81 - dug.count("0") >= fewest_givens and len(list(islice(solutions(dug), 2))) == 1:
            digits = dug
    return digits
