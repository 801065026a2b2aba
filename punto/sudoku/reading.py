"""Reads puzzles from text, telling the form by its content."""

import re
import unicodedata
from collections.abc import Iterator

from punto.sudoku.coordinates import numbers_in, read_list
from punto.sudoku.drafts import Draft, PuzzleError

MOST_LINES = 100_000
LINE_LIMIT = 2000

_BLANKS = str.maketrans(".xX_-", "00000")
_CELL = r"[0-9.xX_-]"
_WHOLE_PUZZLE = re.compile(rf"""(?:^|[\s,;:"'])({_CELL}{{81}})(?=$|[\s,;:"'])""")
_BETWEEN_CELLS = re.compile(r"""[\s|,;"'\u2500-\u257f]""")
_COMMENT = re.compile(r"#.*|//.*|^\s*(?:%|```|;\s*[^\W\d_xX]).*")
_RULE = re.compile(r"[-=+*|.:'\s\u2500-\u257f]+")
_WORD = re.compile(r"[^\W\d_xX][^\W\d_]")
# As many cells as the sparsest puzzle has givens, with no space between them.
_LONG_RUN = re.compile(r"(?:[0-9.][^\s0-9.]{0,20}){17}")
_DASHED_ROW = re.compile(r"(?<!\S)(?=-*[1-9])(?=[1-9]*-)[1-9-]{9}(?!\S)")


def read_puzzles(text: str, base: int | None = None) -> list[Draft]:
    """Raises PuzzleError. The drafts have the right shape, but are not yet known to be sound."""
    lines = list(_content(text))
    body = lines[next((at for at, line in enumerate(lines) if not _is_title(line[1])), 0) :]
    if body and _starts_list(body[0][1]):
        while _is_title(body[-1][1]) and not re.match(r"\s*\d", body[-1][1]):
            body.pop()
        return [read_list([line for line in body if line[1].strip(",; \t")], base)]
    return list(_grids(_without_padding(lines)))


def _content(text: str) -> Iterator[tuple[int, str]]:
    """Numbered lines, without comments, rules, or an .sdk file's sections after its puzzle."""
    is_skipping = has_puzzle = False
    empty_rows = ["\t" * 8] + ["-" * 9] * bool(_DASHED_ROW.search(text))
    for number, raw in enumerate(re.split(r"\r?\r?\n|\r", text, maxsplit=MOST_LINES + 1), 1):
        if number > MOST_LINES or len(raw) > LINE_LIMIT:
            limits = f"{MOST_LINES:,} lines of {LINE_LIMIT:,} characters"
            raise PuzzleError(number, f"the file is over the limit of {limits}")
        # NFKC also turns the ellipsis that a word processor makes of "..." back into dots.
        plain = re.sub("[\ufeff\u200b\x1a]", "", unicodedata.normalize("NFKC", raw))
        line = _COMMENT.sub("", plain)
        if section := re.fullmatch(r"\[([a-z][a-z ]*)\]", line.strip().lower()):
            is_skipping = has_puzzle and section[1] != "puzzle"
        elif not is_skipping and (line in empty_rows or (line.strip() and not _is_rule(line))):
            has_puzzle = has_puzzle or not _is_title(line)
            yield number, line


def _is_rule(line: str) -> bool:
    return bool(_RULE.fullmatch(line) and re.search(r"--|==|- -|\*\*\*\*|[─━═]", line))


def _is_title(line: str) -> bool:
    """A puzzle with a slip in it must not pass for one, and be skipped."""
    fields = re.split(r"[,;\t]", line)
    is_row = len(fields) == 9 and sum(field.strip(' "').isdigit() for field in fields) == 8
    return bool(_WORD.search(line)) and not (is_row or _LONG_RUN.search(line))


def _starts_list(line: str) -> bool:
    is_short = len(_BETWEEN_CELLS.sub("", line)) < 7 and len(_fields(line)) not in (9, 81)
    return is_short and len(numbers_in(line)) in (1, 3)


def _fields(line: str) -> list[str]:
    """As a spreadsheet saves them, where an empty one is an empty cell."""
    return [field.strip(' "').removesuffix(".0") or "0" for field in re.split(r"[,;\t]", line)]


def _without_padding(lines: list[tuple[int, str]]) -> list[tuple[int, str]]:
    """A spreadsheet's empty row is a row with no givens, unless the grids are whole without it."""
    filled = [line for line in lines if line[1].strip(",; \t")]
    rows = sum(not _is_title(text) for _, text in filled)
    is_padded = rows % 9 == 0 and (len(lines) - len(filled)) % 9 != 0
    return filled if is_padded else lines


def _grids(lines: list[tuple[int, str]]) -> Iterator[Draft]:
    rows: list[tuple[int, str]] = []
    for number, line in lines:
        whole = _WHOLE_PUZZLE.search(line)
        if not (whole or rows) and _is_title(line):
            continue
        if not whole and rows and _is_title(line) and not re.search(rf"{_CELL}{{3}}", line):
            raise _unfinished(rows)
        cells = whole[1].translate(_BLANKS) if whole else _cells(number, line)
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
    line = re.sub(r"^(\s*\S{40,})\s+[^\W\d].*", r"\1", line)  # A comment needs no mark here.
    fields = _fields(line)
    is_from_spreadsheet = len(fields) in (9, 81) and all(len(field) == 1 for field in fields)
    cells = "".join(fields) if is_from_spreadsheet else _BETWEEN_CELLS.sub("", line)
    cells = cells.translate(_BLANKS)
    if stray := re.search(r"[^0-9]", cells):
        problem = f"{stray[0]!r} is not a cell: use 1 to 9, and 0 or . for an empty one"
        raise PuzzleError(number, problem)
    if len(cells) not in (0, 9, 81):
        raise PuzzleError(number, f"it has {len(cells)} cells, but a row has 9 and a puzzle 81")
    return cells


def _unfinished(rows: list[tuple[int, str]]) -> PuzzleError:
    problem = f"the grid that starts on line {rows[0][0]} ends after {len(rows)} of its 9 rows"
    return PuzzleError(rows[-1][0], problem)
