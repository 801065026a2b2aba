"""A puzzle as it was read, and the checks that it must pass."""

from dataclasses import dataclass
from itertools import combinations, islice

from firmware.games.sudoku.grid import unit
from firmware.games.sudoku.techniques import UNIT_NAMES, options_of
from punto.sudoku.solver import solutions


class PuzzleError(Exception):
    def __init__(self, line: int, problem: str) -> None:
        super().__init__(f"line {line}: {problem}")


@dataclass(frozen=True)
class Draft:
    digits: str
    lines: list[int]  # The line of the file that each cell came from.
    remark: str = ""  # A choice that was made in reading it.

    def solution(self) -> str:
        """Raises PuzzleError unless there is exactly one."""
        found = list(islice(solutions(self.digits), 2))
        if len(found) == 1:
            return found[0]
        if not found:
            raise self._why_unsolvable()
        cell = next(cell for cell in range(81) if found[0][cell] != found[1][cell])
        low, high = sorted(solution[cell] for solution in found)
        problem = f"the puzzle has more than one solution: {_place(cell)} can be {low} or {high}"
        raise PuzzleError(self.lines[cell], problem)

    def _why_unsolvable(self) -> PuzzleError:
        for index in range(27):
            for first, second in combinations(unit(index), 2):
                if self.digits[first] == self.digits[second] != "0":
                    return PuzzleError(
                        max(self.lines[first], self.lines[second]),
                        f"the givens clash: {self.digits[first]} is twice in a "
                        f"{UNIT_NAMES[index // 9]}, at {_place(first)} and at {_place(second)}",
                    )
        for cell, options in enumerate(options_of(self.digits)):
            if self.digits[cell] == "0" and not options:
                problem = f"the puzzle has no solution: no digit fits at {_place(cell)}"
                return PuzzleError(self.lines[cell], problem)
        return PuzzleError(min(self.lines), "the puzzle that starts here has no solution")


def _place(cell: int) -> str:
    return f"row {cell // 9 + 1}, column {cell % 9 + 1}"
