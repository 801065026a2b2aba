"""Finds the shoes in rows of cells, which hold either a shoe a row or a hand a row."""

import re
from itertools import groupby, pairwise

from punto.baccarat.results.details import pair_columns, with_details
from punto.baccarat.results.rows import RESULT_HEADING, SHOE_HEADING, Row, plain
from punto.baccarat.results.words import ResultsError, Shoe, is_misspelt, letters_if_any

# What may stand before a shoe's results in its row: a number, a date, or a name such as "Shoe 3:".
_LABEL = re.compile(r"shoe|table|.*:|.*\d.*", re.IGNORECASE)
_NUMBER = re.compile(r"\d[\d.:/ -]*")  # Or a date, or a time.


def shoes_in(rows: list[Row], chosen: str | None) -> list[Shoe]:
    """`chosen` is the heading or the number of the column of results, if the user gave one."""
    heading, body = _without_titles(rows, chosen)
    if not body:
        raise ResultsError("it holds no results: B, P and T, their names, or 庄, 闲 and 和")
    column = _chosen_column(heading, chosen) if chosen else _evident_column(heading, body)
    if column is None:
        return [_shoe_across(row) for row in body]
    return _shoes_down(heading, body, column)


def _without_titles(rows: list[Row], chosen: str | None) -> tuple[Row, list[Row]]:
    """The row of headings, which may be empty, and the rows of results below it."""
    heading = Row("", [])
    has_named_column = False
    first_with_results = next((row for row in rows if row.result_columns()), heading)
    for index, row in enumerate(rows):
        if row.columns_named(RESULT_HEADING) or (chosen and _columns_called(row, chosen)):
            heading, has_named_column = row, True
            continue
        # A first hand with a slip in its result must not pass for a title, and be lost.
        fits_headings = has_named_column and len(row.cells) == len(heading.cells)
        is_data = fits_headings or _are_numbered_alike(row, first_with_results)
        if is_data or not _is_title(row, rows[index + 1 : index + 2]):
            return heading, [row for row in rows[index:] if row.cells != heading.cells]
        if len(row.cells) >= len(heading.cells):
            heading, has_named_column = row, False
    return heading, []


def _are_numbered_alike(row: Row, other: Row) -> bool:
    if row is other or len(row.cells) != len(other.cells):
        return False
    pairs = zip(row.cells, other.cells, strict=True)
    return any(_NUMBER.fullmatch(one) and _NUMBER.fullmatch(two) for one, two in pairs)


def _is_title(row: Row, next_row: list[Row]) -> bool:
    others = [cell for cell in row.cells if not letters_if_any(cell)]
    if any(map(is_misspelt, others)):
        return False
    if not row.result_columns():
        counts = [str(number) for number in range(1, len(row.cells) + 1)]
        return row.cells == counts or any(re.search(r"[^\W\d]{2}", cell) for cell in others)
    # "Player" and "Banker" are headings when the next row has its results in other columns.
    below = next_row[0].result_columns() if next_row else []
    has_word = any(cell and not _LABEL.fullmatch(cell) for cell in others)
    return has_word and bool(below) and set(below).isdisjoint(row.result_columns())


def _columns_called(heading: Row, chosen: str) -> list[int]:
    if chosen.isdecimal():
        return []
    return heading.columns_named(re.compile(re.escape(plain(chosen))))


def _chosen_column(heading: Row, chosen: str) -> int:
    if chosen.isdecimal() and len(chosen) < 6 and int(chosen) > 0:
        return int(chosen) - 1
    columns = _columns_called(heading, chosen)
    if len(columns) != 1:
        raise ResultsError(
            f"{len(columns)} columns are headed {chosen[:40]!r}: give --column a number, from 1"
        )
    return columns[0]


def _evident_column(heading: Row, body: list[Row]) -> int | None:
    """The one column of results, or None if each row is a shoe spread over many."""
    with_results = {column for row in body for column in row.result_columns()}
    used = sorted(with_results.difference(pair_columns(heading)))
    if used and all(len(row.cells) == 1 for row in body):  # Whatever stands above is a title.
        return 0
    named = heading.columns_named(RESULT_HEADING)
    runs_past_headings = bool(used) and used[-1] >= len(heading.cells)
    if named and not runs_past_headings:
        candidates = [column for column in named if column in used] or named[:1]
    elif _are_columns(heading, body, used):
        candidates = used
    else:
        return None
    if len(candidates) > 1:
        names = [f"{column + 1} {heading.cell(column)[:20]}".strip() for column in candidates[:5]]
        raise ResultsError(
            f"the winners could be in column {' or column '.join(names)}: choose one with --column"
        )
    return candidates[0]


def _are_columns(heading: Row, body: list[Row], used: list[int]) -> bool:
    """Whether each row is one hand, and not a whole shoe spread over many columns.

    It is if the columns have names, or if several rows have only one or two results each, which
    are then likely to be a bet and a winner.
    """
    names = [heading.cell(column) for column in used]
    if names and all(name and not re.search(r"\d", name) for name in names):
        return True
    return len(used) in (1, 2) and len(body) > 1


def _shoe_across(row: Row) -> Shoe:
    filled = [column for column, cell in enumerate(row.cells) if cell]
    label = []
    while len(filled) > 1 and _is_label(row.cells[filled[0]]):
        label.append(row.cells[filled.pop(0)].rstrip(":"))
    results = "".join(row.results_in(column) for column in filled)
    return Shoe(" ".join(label) or row.place, results)


def _is_label(cell: str) -> bool:
    return bool(_LABEL.fullmatch(cell)) and not is_misspelt(cell)


def _shoes_down(heading: Row, body: list[Row], column: int) -> list[Shoe]:
    shoe_columns = heading.columns_named(SHOE_HEADING)
    shoe_column = shoe_columns[0] if shoe_columns else None
    results = [row.results_in(column) for row in body]
    long_rows = [row for row, found in zip(body, results, strict=True) if len(found) > 1]
    if 2 * len(long_rows) >= len(body):
        names = (_shoe_name(row, column, shoe_column) for row in body)
        shoes = map(Shoe, names, results)
        return [with_details(shoe, heading, [row]) for shoe, row in zip(shoes, body, strict=True)]
    if long_rows:
        raise ResultsError(f"{long_rows[0].place} has several results, where most rows have one")
    if shoe_column is None:
        _refuse_hidden_shoes(body)
        return [with_details(Shoe("", "".join(results)), heading, body)]

    names_down: list[str] = []
    for row in body:  # A spreadsheet may name a shoe on its first row only.
        names_down.append(row.cell(shoe_column) or (names_down[-1] if names_down else ""))
    found, first = [], 0
    for name, hands in groupby(names_down):
        last = first + len(list(hands))
        shoe = Shoe(name, "".join(results[first:last]))
        found.append(with_details(shoe, heading, body[first:last]))
        first = last
    return found


def _shoe_name(row: Row, results_column: int, shoe_column: int | None) -> str:
    if shoe_column is not None:
        return row.cell(shoe_column) or row.place
    return " ".join(row.cells[:results_column]).strip(": ") or row.place


def _refuse_hidden_shoes(body: list[Row]) -> None:
    """If the hand numbers start again, the file has several shoes but no column to name them."""
    for column in range(len(body[0].cells)):
        cells = [row.cell(column) for row in body]
        if not all(cell.isdecimal() and len(cell) < 9 for cell in cells):
            continue
        steps = list(pairwise(map(int, cells)))
        breaks = [index for index, (last, number) in enumerate(steps) if number != last + 1]
        if breaks and all(steps[index][1] == 1 < steps[index][0] for index in breaks):
            raise ResultsError(
                f"{body[breaks[0] + 1].place}: column {column + 1} counts from 1 again, as if a "
                "new shoe began. Add a column headed Shoe, or give that heading to the one there is"
            )
