"""Takes away what stands around a grid: its labels, and a spreadsheet's empty rows and columns."""

import re
from itertools import groupby

from punto.sudoku.drafts import PuzzleError
from punto.sudoku.lines import BETWEEN_CELLS, Line, cells_of, fields_of, is_title

_COUNTINGS = ("abcdefghi", "abcdefghj", "123456789", "012345678")  # Some skip the letter I.
_ROW_LABEL = re.compile(
    r"""[ "|]* (?:r|row[ ]?)? (?P<label>[a-j0-9]) "?
    (?: [:)][,;\t]? | \.[ ] | [ ,;\t|\u2500-\u257f] )  # What parts it from the first cell.
    """,
    re.IGNORECASE | re.VERBOSE,
)
# A sound puzzle has one empty row at most in each band of boxes, since two could swap answers.
_MOST_EMPTY = 3


def bare_grids(lines: list[Line]) -> list[Line]:
    """The same titles and rows, with each row as nine cells and nothing else."""
    return _without_padding(_without_spare_columns(_without_labels(lines)))


def _is_empty(line: Line) -> bool:
    return not line.text.strip(',; \t"')


def _without_labels(lines: list[Line]) -> list[Line]:
    rows = [line for line in lines if not _is_empty(line)]
    unlabelled: dict[int, Line] = {}
    rulers = {row.number for row in rows if _ruler(row).isalpha()}
    for start in range(len(rows) - 8):
        if grid := _labelled_grid(rows[start : start + 9]):
            unlabelled |= {row.number: row for row in grid}
            beside = rows[max(start - 1, 0) : start] + rows[start + 9 : start + 10]
            rulers |= {row.number for row in beside if _ruler(row)}

    # With no row labels, 1 to 9 could be a row. It is a ruler if that makes the grids whole.
    others = [row for row in rows if not (row.number in rulers or is_title(row.text))]
    if len(others) % 9 and len(others) % 10 == 0 and all(map(_ruler, others[::10])):
        rulers |= {row.number for row in others[::10]}
    return [unlabelled.get(line.number, line) for line in lines if line.number not in rulers]


def _ruler(line: Line) -> str:
    """The columns' labels, if the line holds nothing else."""
    labels = re.sub(r"c(?:ol(?:umn)?)? ?(?=\d)|[+:]", "", line.text.lower())
    labels = BETWEEN_CELLS.sub("", labels)
    return labels if labels in _COUNTINGS else ""


def _labelled_grid(rows: list[Line]) -> list[Line]:
    """The nine rows without their labels, or nothing if they have none."""
    labels, texts = "", []
    for row in rows:
        found = _ROW_LABEL.match(row.text)
        labels += found["label"].lower() if found else "?"
        if not found or not any(counting.startswith(labels) for counting in _COUNTINGS):
            return []
        texts.append(row.text[found.end() :])
    if all(map(_is_a_row, (row.text for row in rows))):  # Its first column happens to count up.
        return []
    if not any(map(_is_a_row, texts)) and all(map(_ends_with, texts, labels)):
        texts = [text.rstrip(' |"')[:-1].rstrip('"') for text in texts]
    return [Line(row.number, text) for row, text in zip(rows, texts, strict=True)]


def _ends_with(text: str, label: str) -> bool:
    return text.rstrip(' |"').lower().endswith(label)


def _is_a_row(text: str) -> bool:
    return bool(re.fullmatch("[0-9]{9}", cells_of(text)))


def _without_spare_columns(lines: list[Line]) -> list[Line]:
    """A spreadsheet saves the empty columns beside a grid, and between its boxes, as fields."""
    wide = {
        line.number: fields
        for line in lines
        if len(fields := fields_of(line.text)) > 9 and all(len(field) <= 1 for field in fields)
    }
    used = sorted({column for row in wide.values() for column, field in enumerate(row) if field})
    if not used:
        return lines
    size = 9 if used[-1] < 40 else 81  # A row, or a whole puzzle in a row.
    first = max(used[-1] + 1 - size, 0)
    columns = used if len(used) == size else list(range(first, first + size))
    if used[0] < columns[0]:
        return lines

    def narrowed(line: Line) -> Line:
        fields = wide.get(line.number, [])
        if len(fields) <= columns[-1]:
            return line
        return Line(line.number, ",".join(fields[column] for column in columns))

    return list(map(narrowed, lines))


def _without_padding(lines: list[Line]) -> list[Line]:
    """A spreadsheet's empty row is either a row with no givens, or padding around a grid."""
    lines = [line for line in lines if not _is_empty(line) or len(fields_of(line.text)) == 9]
    rows = [line for line in lines if not is_title(line.text)]
    filled = sum(not _is_empty(row) for row in rows)
    if filled == len(rows):
        return lines
    if filled % 9 == 0 and len(rows) % 9 != 0:
        return [line for line in lines if not _is_empty(line)]
    kept: list[Line] = []
    for are_titles, run in groupby(lines, key=lambda line: is_title(line.text)):
        together = list(run)
        kept += together if are_titles else _grids_among(together)
    return kept


def _grids_among(rows: list[Line]) -> list[Line]:
    """Chooses the empty rows that belong to a grid. Raises PuzzleError if it cannot tell."""
    nines = (rows[start : start + 9] for start in range(0, len(rows), 9))
    if len(rows) % 9 == 0 and all(sum(map(_is_empty, nine)) <= _MOST_EMPTY for nine in nines):
        return rows
    kept: list[Line] = []
    end = 0
    for first, row in enumerate(rows):
        if first < end or _is_empty(row):
            continue
        last = max(at for at in range(first, min(first + 9, len(rows))) if not _is_empty(rows[at]))
        starts = range(max(end, last - 8), min(first, len(rows) - 9) + 1)
        if len(starts) > 1:
            raise PuzzleError(
                row.number,
                "the grid has empty rows above and below it, so it is not clear which are its own: "
                "delete the others, or put a 0 in each of its own",
            )
        start = starts[0] if starts else first
        end = start + 9
        kept += rows[start:end]
    return kept
