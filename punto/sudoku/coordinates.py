"""Reads a coordinate list: the number of givens, then `x y value` for each."""

import re
from dataclasses import replace
from typing import NamedTuple

from punto.sudoku.drafts import Draft, PuzzleError
from punto.sudoku.lines import Line


class _Given(NamedTuple):
    line: int
    x: int
    y: int
    value: int


def numbers_in(text: str) -> list[int]:
    """Empty unless the line holds only short whole numbers."""
    words = re.findall(r'[^\s,;()"]+', text)
    is_numeric = all(re.fullmatch(r"[-+]?[0-9]{1,4}", word) for word in words)
    return [int(word) for word in words] if is_numeric else []


def read_list(lines: list[Line], base: int | None) -> Draft:
    """Takes numbered lines, from the count on."""
    start, count = lines[0].number, numbers_in(lines[0].text)
    if len(count) != 1:
        raise PuzzleError(start, "a coordinate list starts with the count of its givens")
    givens = [_given(*line) for line in lines[1:]]
    if count[0] != len(givens):
        raise PuzzleError(start, f"the count says {count[0]} givens, but {len(givens)} follow")
    base = _evident_base(givens) if base is None else base
    if base is not None:
        return _draft(start, givens, base)

    sound, outcomes = [], []
    for base in 0, 1:
        draft = _draft(start, givens, base)
        try:
            draft.solution()
        except PuzzleError as error:
            outcomes.append(f"Counted from {base}, {error}")
        else:
            outcomes.append(f"Counted from {base}, it has one solution")
            remark = f"read as {base}-based, since only that gives exactly one solution"
            sound.append(replace(draft, remark=remark))
    if len(sound) == 1:
        return sound[0]
    question = "no coordinate is 0 or 9, so give `punto sudoku` --base 0 or --base 1"
    raise PuzzleError(start, ".\n".join([question, *outcomes]))


def _given(line: int, text: str) -> _Given:
    numbers = numbers_in(text)
    if len(numbers) != 3:
        raise PuzzleError(line, f"expected `x y value`, but found {text.strip()[:40]!r}")
    given = _Given(line, *numbers)
    if not 1 <= given.value <= 9:
        raise PuzzleError(line, f"the value {given.value} is out of range: use 1 to 9")
    for coordinate in given.x, given.y:
        if not 0 <= coordinate <= 9:
            problem = f"the coordinate {coordinate} is out of range: use 0 to 8, or 1 to 9"
            raise PuzzleError(line, problem)
    return given


def _evident_base(givens: list[_Given]) -> int | None:
    zeros, nines = ([one.line for one in givens if edge in (one.x, one.y)] for edge in (0, 9))
    if zeros and nines:
        raise PuzzleError(
            (zeros if len(zeros) < len(nines) else nines)[0],  # Blame the rarer of the two.
            f"a coordinate is out of range: line {zeros[0]} has a 0 and line {nines[0]} has a 9, "
            "but they run from 0 to 8, or from 1 to 9",
        )
    return 0 if zeros else 1 if nines else None


def _draft(start: int, givens: list[_Given], base: int) -> Draft:
    digits, lines = ["0"] * 81, [start] * 81
    for line, x, y, value in givens:
        for coordinate in x, y:
            if not base <= coordinate <= base + 8:
                problem = f"the coordinate {coordinate} is out of range: use {base} to {base + 8}"
                raise PuzzleError(line, problem)
        cell = 9 * (y - base) + x - base
        if digits[cell] != "0":
            raise PuzzleError(line, f"the cell {x} {y} is given twice, first on line {lines[cell]}")
        digits[cell], lines[cell] = str(value), line
    return Draft("".join(digits), lines)
