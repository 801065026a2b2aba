"""From a user's arguments or file to shoes. A file is first cut into rows of cells."""

import csv
import io
import os
import re
import unicodedata
from collections.abc import Sequence
from itertools import islice
from pathlib import Path

from punto.baccarat.results.nested import tables_in
from punto.baccarat.results.rows import Row
from punto.baccarat.results.tables import shoes_in
from punto.baccarat.results.words import ResultsError, Shoe, letters, letters_if_any
from punto.reading.files import read_lines

MOST_BYTES = 5_000_000
MOST_LINES = 200_000
MOST_IN_A_SHOE = 10_000
MOST_IN_ALL = 100_000

# Not every # starts a comment: it also heads a column, numbers a row, and starts a sheet's errors.
_COMMENT = re.compile(r"^ *(?:#(?![,;\t|\d]|N/A|[A-Z/0]+[!?])|//|```|sep=.$).*", re.MULTILINE)
_RULE = re.compile(r"[-=|:+\s]+")
_DELIMITERS = "\t;,|"


def read_shoes(arguments: Sequence[str], column: str | None) -> list[Shoe]:
    """The arguments are the results of one shoe, or else files of results. Raises ResultsError."""
    typed = re.sub(r"[\s,\ufeff]+", "", "".join(arguments))
    if re.fullmatch("[BPTbpt]*", typed):  # These are results even where a file has that name.
        shoes = [Shoe("", typed.upper())]
    elif any(map(_is_file_name, arguments)):
        shoes = [shoe for name in arguments for shoe in _read_file(Path(name), column)]
    else:
        shoes = [Shoe("", letters(" ".join(arguments)))]

    sizes = [len(shoe.results) for shoe in shoes]
    if max(sizes) > MOST_IN_A_SHOE:
        raise ResultsError(
            f"{max(sizes):,} results in one shoe are more than the limit of {MOST_IN_A_SHOE:,}"
        )
    if sum(sizes) > MOST_IN_ALL:
        raise ResultsError(f"{sum(sizes):,} results are more than the limit of {MOST_IN_ALL:,}")
    return shoes


def _is_file_name(argument: str) -> bool:
    if argument == "-" or os.path.exists(argument):
        return True
    return bool(re.search(r"[./\\]\w", argument)) and not letters_if_any(argument)


def _read_file(path: Path, column: str | None) -> list[Shoe]:
    name = "standard input" if str(path) == "-" else path
    try:
        lines = list(islice(read_lines(path, MOST_BYTES), MOST_LINES + 1))
        if len(lines) > MOST_LINES:
            raise ResultsError(f"it is over the limit of {MOST_LINES:,} lines")
        text = unicodedata.normalize("NFKC", "\n".join(lines)).replace("\x1a", "")
        if "\0" in text:
            raise ResultsError("it is not a text file; save a spreadsheet as CSV")
        text = _COMMENT.sub("", text)
        is_json = text.lstrip().startswith(("[", "{"))
        return _json_shoes(text, column) if is_json else shoes_in(_text_rows(text), column)
    except OSError as error:
        raise ResultsError(f"cannot read {name}: {error.strerror}") from None
    except ResultsError as error:
        raise ResultsError(f"{name}: {error}") from None


def _json_shoes(text: str, column: str | None) -> list[Shoe]:
    shoes = [
        shoe._replace(name=f"{name} {shoe.name}".strip())
        for name, rows in tables_in(text, None if column and column.isdecimal() else column)
        for shoe in shoes_in(rows, column)
    ]
    return shoes or shoes_in([], column)  # That raises the error for a file with no results.


def _text_rows(text: str) -> list[Row]:
    lines = ["" if _RULE.fullmatch(line) else line.partition(" # ")[0] for line in text.split("\n")]
    delimiter = _delimiter(lines)
    reader = csv.reader(io.StringIO("\n".join(lines)), delimiter=delimiter, skipinitialspace=True)
    rows = []
    try:
        for fields in reader:
            cells = [field.strip() for field in fields]
            while cells and not cells[-1]:
                cells.pop()
            if delimiter == " " and len(cells) > 2 and all(map(letters_if_any, cells)):
                cells = [" ".join(cells)]  # These spaces part results, not columns.
            if cells:
                rows.append(Row(f"line {reader.line_num}", cells))
    except csv.Error as error:
        raise ResultsError(f"line {reader.line_num}: {error}") from None
    return rows


def _delimiter(lines: list[str]) -> str:
    """The mark on the most lines. Titles do not count, since their commas are punctuation."""
    with_results = [line for line in lines if _has_results(line)] or lines
    mark = max(_DELIMITERS, key=lambda mark: sum(mark in line for line in with_results))
    return mark if any(mark in line for line in with_results) else " "


def _has_results(line: str) -> bool:
    return any(map(letters_if_any, re.findall(r"\w+", line)))
