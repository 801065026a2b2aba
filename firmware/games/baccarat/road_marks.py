"""Turns roads into the bytes that `marks.grid` draws. They are small enough to keep ready."""

from micropython import const

from firmware.games.baccarat import roads
from firmware.games.baccarat.rules import BANKER, PLAYER
from firmware.ui import marks

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from firmware.games.baccarat.roads import Cells

DERIVED_SHAPES = (marks.RING, marks.DISC, marks.SLASH)


def for_the_table(results: str) -> "tuple[str, bytes, bytes, dict[str, str]]":
    """The results, their big road, and the answers of `ask_the_road`."""
    return (results, big_road(results)) + ask_the_road(results)


def big_road(results: str) -> bytes:
    return to_marks(roads.big_road(results), marks.RING)


def ask_the_road(results: str) -> "tuple[bytes, dict[str, str]]":
    """Two columns of four: a B and a P, over the marks that the derived roads would then gain.

    The same answers come with them as letters, for the event log.
    """
    answers = {"B": roads.ask(results, BANKER), "P": roads.ask(results, PLAYER)}
    inks = {"r": marks.IN_RED, "b": marks.IN_BLUE}
    cells = bytearray()
    for side, colour in ("B", marks.IN_RED), ("P", marks.IN_BLUE):
        cells.append(marks.BEAD + colour)
        for ink, shape in zip(answers[side], DERIVED_SHAPES):
            cells.append(shape + inks[ink] if ink in inks else 0)
    return bytes(cells), answers


def to_marks(cells: "Cells", shape: int) -> bytes:
    """A road's cells as whole columns."""
    grid = bytearray()
    for at in range(0, len(cells), roads.CELL_SIZE):
        column, row, flags, ties = cells[at : at + roads.CELL_SIZE]
        mark = shape + (marks.IN_RED if flags & roads.IS_RED else marks.IN_BLUE)
        if flags & roads.NO_RING:
            mark = shape + marks.IN_GREEN if shape == marks.BEAD else 0
        if ties and shape != marks.BEAD:
            mark += marks.TIED
        if flags & roads.BANKER_PAIR:
            mark += marks.RED_DOT
        if flags & roads.PLAYER_PAIR:
            mark += marks.BLUE_DOT
        if column * roads.ROWS >= len(grid):
            grid.extend(bytes(roads.ROWS))
        grid[column * roads.ROWS + row] = mark
    return bytes(grid)
