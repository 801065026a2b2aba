"""Takes the puzzle out of a link to a solver's page. Nothing is fetched."""

import re
from typing import NamedTuple
from urllib.parse import unquote

from punto.sudoku.drafts import PuzzleError

# A link's address ends at a space, or at a mark that Markdown, HTML or a spreadsheet puts after it.
_LINK = re.compile(
    r"""(?:\b(?:https?://|www\.)|\b[a-z][\w-]*\.[a-z]{2,}/)[^\s<>"'()\[\]]+""", re.IGNORECASE
)
_PUZZLE = re.compile(r"(?<![^=/?#&:,;])(?:[0-9.]{9}(?:[-_/,+ ][0-9.]{9}){8}|[0-9.xX_*-]{81})")
_AFTER_A_PUZZLE = re.compile(r"[.!]?$|[/?#&,;]|\.[a-z]{3}", re.IGNORECASE)
_MEANT_AS_CELLS = re.compile(r"[0-9.]{60,}")
_BEFORE_A_SOURCE = re.compile(r"#|//|^\s*[%;]")


class Link(NamedTuple):
    """A link that was typed in place of a file's name."""

    address: str

    def __str__(self) -> str:
        return "the link"


def has_link(text: str) -> bool:
    return bool(_LINK.search(text))


def without_links(number: int, line: str) -> str:
    """A line with a link to a puzzle becomes its 81 cells, and any other stays as it is.

    Raises PuzzleError for a link with a puzzle of the wrong length, or it would be skipped
    as a title.
    """
    addresses = _addresses(line) if "/" in line or "?" in line else []
    for address in addresses:
        for found in _PUZZLE.finditer(address):  # The first is the puzzle, if its answer follows.
            if _AFTER_A_PUZZLE.match(address, found.end()):
                cells = found[0] if len(found[0]) == 81 else re.sub(r"[^0-9.]", "", found[0])
                return cells.replace("*", "0")
    for address in addresses:
        if cells_meant := _MEANT_AS_CELLS.search(address):
            problem = f"its link has {len(cells_meant[0])} cells in a row, but a puzzle has 81"
            raise PuzzleError(number, problem)
    return line


def _addresses(line: str) -> list[str]:
    """A link in a comment, or beside a puzzle's own cells, only says where the puzzle came from."""
    links = list(_LINK.finditer(line))
    if not links or _BEFORE_A_SOURCE.search(line, 0, links[0].start()):
        return []
    if _MEANT_AS_CELLS.search(_LINK.sub(" ", line)):
        return []
    return [unquote(link[0]) for link in links]
