"""Rows of cells, which every kind of file is cut into, and the headings above them."""

import re
from functools import lru_cache
from typing import NamedTuple

from punto.baccarat.results.words import ResultsError, letters, letters_if_any

RESULT_HEADING = re.compile(
    r"((hand|game|round|coup) ?)?(results?|winners?|outcomes?|win|winning ?(side|hand))"
    r"|结果|結果|赢家|贏家"
)
SHOE_HEADING = re.compile(r"(shoe|boot) ?(id|no|nr|num|number|#)?|靴号?|靴號")


class Row(NamedTuple):
    place: str  # Such as "line 3".
    cells: list[str]

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    def result_columns(self) -> list[int]:
        return [column for column, cell in enumerate(self.cells) if letters_if_any(cell)]

    def results_in(self, column: int) -> str:
        """Raises ResultsError unless the cell holds results and nothing else."""
        try:
            results = letters(self.cell(column))
        except ResultsError as error:
            raise ResultsError(f"{self.place}, column {column + 1}: {error}") from None
        if not results:
            raise ResultsError(f"{self.place} has no result in column {column + 1}")
        return results

    def columns_named(self, name: re.Pattern[str]) -> list[int]:
        """Call this on a row of headings."""
        return [column for column, cell in enumerate(self.cells) if name.fullmatch(plain(cell))]


@lru_cache(maxsize=1024)
def plain(heading: str) -> str:
    return " ".join(re.split(r"[\s_.:?-]+", heading.lower())).strip()
