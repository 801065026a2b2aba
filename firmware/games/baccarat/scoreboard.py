"""A shoe's roads, as the bytes that `marks.grid` draws, and the big road under a table."""

from micropython import const

from firmware.games.baccarat import roads
from firmware.games.baccarat.rules import BANKER, PLAYER
from firmware.ui import marks, theme
from firmware.ui.screen import RIGHT, Screen

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from firmware.games.baccarat.roads import Cells

_DERIVED_SHAPES = (marks.RING, marks.DISC, marks.SLASH)
_ROWS = const(6)
_SMALLEST_CELL = const(4)
_LARGEST_CELL = const(12)
_LABELLED_HANDS = const(6)  # Until then, a label says what the grid is for.
_SCROLL_COLUMNS = const(4)  # Several at a time, so that most hands add a mark and move nothing.


class Scoreboard:
    """The big road and "ask the road" are worked out at once, since a table always shows them."""

    def __init__(self, results: str) -> None:
        self.results = results
        self.big_road = _to_marks(roads.big_road(results), marks.RING)
        self.answers = {"B": roads.ask(results, BANKER), "P": roads.ask(results, PLAYER)}

        # Two columns of four: a B and a P, over the marks that the derived roads would then gain.
        inks, cells = {"r": marks.IN_RED, "b": marks.IN_BLUE}, bytearray()
        for side, colour in ("B", marks.IN_RED), ("P", marks.IN_BLUE):
            cells.append(marks.BEAD + colour)
            for ink, shape in zip(self.answers[side], _DERIVED_SHAPES):
                cells.append(shape + inks[ink] if ink in inks else 0)
        self.asked = bytes(cells)

    def all_five(self) -> "list[bytes]":
        """The big road, the three derived roads and the bead plate."""
        grids = [self.big_road]
        for look_back, shape in zip(roads.DERIVED_ROADS, _DERIVED_SHAPES):
            grids.append(_to_marks(roads.derived_road(self.results, look_back), shape))
        return grids + [_to_marks(roads.bead_plate(self.results), marks.BEAD)]


def draw_road(screen: Screen, scoreboard: Scoreboard, x: int, y: int, is_asking: bool) -> None:
    """The latest columns, from x and y to the body's far corner, if there is room.

    With `is_asking`, "ask the road" stands beside them.
    """
    layout, results, grid = screen.layout, scoreboard.results, scoreboard.big_road
    cell = min((layout.height - y - 1) // _ROWS, _LARGEST_CELL)
    if cell < _SMALLEST_CELL:
        return

    right, bottom = layout.width, min(layout.height, y + _ROWS * cell + 4)
    y = bottom - _ROWS * cell - 1
    if results and is_asking and layout.size > 160:
        size = _ROWS * cell // 4
        marks.grid(screen, right - 2 * size - 1, y, 2, 4, size, scoreboard.asked)
        screen.notes["ask"] = scoreboard.answers
        right -= 2 * size + 1 + layout.gap
    columns = (right - x - 1) // cell
    hidden = max(0, len(grid) // _ROWS - columns)
    first = hidden + -hidden % _SCROLL_COLUMNS
    x += (right - x - 1 - columns * cell) // 2
    marks.grid(screen, x, y, columns, _ROWS, cell, grid[first * _ROWS :])
    if len(results) < _LABELLED_HANDS:
        font = layout.caption
        top = bottom - font.height - 1
        screen.text(x, top, columns * cell - 2, "Past winners", font, theme.LINE, RIGHT)


def wins(results: str) -> "tuple[int, int, int]":
    """How many hands Player has won, how many Banker has, and the ties."""
    results = results.upper()  # See `roads.MARKS`.
    player = results.count("P") + results.count("Q")
    banker = results.count("B") + results.count("C")
    return player, banker, len(results) - player - banker


def score(results: str) -> str:
    return "P %d  B %d  T %d" % wins(results)


def _to_marks(cells: "Cells", shape: int) -> bytes:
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
