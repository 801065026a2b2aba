"""The big road under the table, with "ask the road" beside it on BET."""

from micropython import const

from firmware.games.baccarat.table import BET, Table
from firmware.ui import marks, theme
from firmware.ui.screen import RIGHT

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from firmware.shell.context import Context
    from firmware.ui.screen import Screen

_ROWS = const(6)
_SMALLEST_CELL = const(4)
_LARGEST_CELL = const(12)
_LABELLED_HANDS = const(6)  # Until then, a label says what the grid is for.
_SCROLL_COLUMNS = const(4)  # Several at a time, so that most hands add a mark and move nothing.


def draw(screen: "Screen", context: "Context", table: Table, x: int, y: int) -> None:
    """Its latest columns, from x and y to the body's far corner, if there is room."""
    layout, results = screen.layout, table.results
    cell = min((layout.height - y - 1) // _ROWS, _LARGEST_CELL)
    if cell < _SMALLEST_CELL:
        return
    _, grid, asked, answers = context.scratch["road"] if results else ("", b"", b"", {})

    right, bottom = layout.width, min(layout.height, y + _ROWS * cell + 4)
    y = bottom - _ROWS * cell - 1
    if asked and table.state == BET and layout.size > 160:
        size = _ROWS * cell // 4
        marks.grid(screen, right - 2 * size - 1, y, 2, 4, size, asked)
        screen.notes["ask"] = answers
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
