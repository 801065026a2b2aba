"""What one line of a puzzle file is: a comment, a rule, a title, or cells."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import NamedTuple

from punto.sudoku.drafts import PuzzleError
from punto.sudoku.links import without_links

MOST_LINES = 100_000
LINE_LIMIT = 2000

BLANKS = str.maketrans(".xX_-", "00000")
BETWEEN_CELLS = re.compile(r"""[\s|,;"'\u2500-\u257f]""")
_COMMENT = re.compile(r"#.*|//.*|^\s*(?:%|```|;\s*[^\W\d_xX]).*")
_RULE = re.compile(r"""[-=+*|.,;:'"\s\u2500-\u257f]+""")
_WORD = re.compile(r"[^\W\d_xX][^\W\d_]")
# As many cells as the sparsest puzzle has givens, with no space between them.
_LONG_RUN = re.compile(r"(?:[0-9.][^\s0-9.]{0,20}){17}")
_DASHED_ROW = re.compile(r"(?<!\S)(?=-*[1-9])(?=[1-9]*-)[1-9-]{9}(?!\S)")


class Line(NamedTuple):
    number: int
    text: str


def content(source: Iterable[str]) -> Iterator[Line]:
    """The lines without comments, rules, or an .sdk file's sections after its puzzle."""
    raw_lines = list(islice(source, MOST_LINES + 1))
    has_dashed_rows = any(map(_DASHED_ROW.search, raw_lines))
    is_skipping = has_puzzle = False
    for number, raw in enumerate(raw_lines, 1):
        if number > MOST_LINES or len(raw) > LINE_LIMIT:
            limits = f"{MOST_LINES:,} lines of {LINE_LIMIT:,} characters"
            raise PuzzleError(number, f"the file is over the limit of {limits}")
        if "\0" in raw:
            raise PuzzleError(number, "it is not a text file")
        # NFKC also turns the ellipsis that a word processor makes of "..." back into dots.
        plain = re.sub("[\ufeff\u200b\x1a]", "", unicodedata.normalize("NFKC", raw))
        # Links come first, since their // and # would pass for the start of a comment.
        text = _COMMENT.sub("", without_links(number, plain))
        is_empty_row = text.startswith("\t" * 8) or (has_dashed_rows and text == "-" * 9)
        if section := re.fullmatch(r"\[([a-z][a-z ]*)\]", text.strip().lower()):
            is_skipping = has_puzzle and section[1] != "puzzle"
        elif not is_skipping and (is_empty_row or (text.strip() and not _is_rule(text))):
            has_puzzle = has_puzzle or not is_title(text)
            yield Line(number, text)


def is_title(text: str) -> bool:
    """A puzzle with a slip in it must not pass for one, and be skipped."""
    if not _WORD.search(text):
        return False
    fields = re.split(r"[,;\t]", text)
    is_row = len(fields) == 9 and sum(field.strip(' "').isdigit() for field in fields) == 8
    return not (is_row or _LONG_RUN.search(text))


def fields_of(text: str) -> list[str]:
    """As a spreadsheet saves them."""
    return [field.strip(' "').removesuffix(".0") for field in re.split(r"[,;\t]", text)]


def cells_of(text: str) -> str:
    """A character for each cell, with 0 for an empty one. It is not yet checked."""
    fields = fields_of(text)
    if len(fields) in (9, 81) and all(len(field) <= 1 for field in fields):
        return "".join(field or "0" for field in fields).translate(BLANKS)
    return BETWEEN_CELLS.sub("", text).translate(BLANKS)


def _is_rule(text: str) -> bool:
    return bool(_RULE.fullmatch(text) and re.search(r"--|==|- -|\*\*\*\*|[─━═]", text))
