"""Reads puzzles from text, telling the form by its content."""

import re
from collections.abc import Iterable, Iterator

from punto.sudoku.coordinates import numbers_in, read_list
from punto.sudoku.drafts import Draft, PuzzleError
from punto.sudoku.layout import bare_grids
from punto.sudoku.lines import BETWEEN_CELLS, BLANKS, Line, cells_of, content, fields_of, is_title

_CELL = r"[0-9.xX_-]"
_WHOLE_PUZZLE = re.compile(rf"""(?:^|[\s,;:"'])({_CELL}{{81}})(?=$|[\s,;:"'])""")


def read_puzzles(source: Iterable[str], base: int | None = None) -> list[Draft]:
    """Raises PuzzleError. The drafts have the right shape, but are not yet known to be sound."""
    lines = list(content(source))
    body = lines[next((at for at, line in enumerate(lines) if not is_title(line.text)), 0) :]
    filled = [line for line in body if line.text.strip(",; \t")]
    if filled and _starts_list(filled[0].text):
        while is_title(filled[-1].text) and not re.match(r"\s*\d", filled[-1].text):
            filled.pop()
        return [read_list(filled, base)]
    return list(_grids(bare_grids(lines)))


def _starts_list(line: str) -> bool:
    fields = fields_of(line)
    is_spreadsheet_row = len(fields) >= 9 and all(len(field) <= 1 for field in fields)
    is_short = len(BETWEEN_CELLS.sub("", line)) < 7
    return is_short and not is_spreadsheet_row and len(numbers_in(line)) in (1, 3)


def _grids(lines: list[Line]) -> Iterator[Draft]:
    rows: list[tuple[int, str]] = []
    for number, line in lines:
        whole = _WHOLE_PUZZLE.search(line)
        if not (whole or rows) and is_title(line):
            continue
        if not whole and rows and is_title(line) and not re.search(rf"{_CELL}{{3}}", line):
            raise _unfinished(rows)
        cells = whole[1].translate(BLANKS) if whole else _cells(number, line)
        if len(cells) == 81:
            if rows:
                raise _unfinished(rows)
            yield Draft(cells, [number] * 81)
        elif cells:
            rows.append((number, cells))
            if len(rows) == 9:
                digits = "".join(row for _, row in rows)
                yield Draft(digits, [rows[cell // 9][0] for cell in range(81)])
                rows = []
    if rows:
        raise _unfinished(rows)


def _cells(number: int, line: str) -> str:
    """A row or a whole puzzle, as digits."""
    # Words after a whole puzzle are a comment, even with no # before them.
    line = re.sub(r"^(\s*\S{40,})\s+[^\W\d].*", r"\1", line)
    cells = cells_of(line)
    if stray := re.search(r"[^0-9]", cells):
        problem = f"{stray[0]!r} is not a cell: use 1 to 9, and 0 or . for an empty one"
        raise PuzzleError(number, problem)
    if len(cells) not in (0, 9, 81):
        raise PuzzleError(number, f"it has {len(cells)} cells, but a row has 9 and a puzzle 81")
    return cells


def _unfinished(rows: list[tuple[int, str]]) -> PuzzleError:
    problem = f"the grid that starts on line {rows[0][0]} ends after {len(rows)} of its 9 rows"
    return PuzzleError(rows[-1][0], problem)
