"""Draws a road's cells on paper."""

from micropython import const

from firmware.games.baccarat import roads
from firmware.ui.screen import paint_box
from firmware.ui.theme import BLACK, BLUE, GREEN, PAPER, RED, rgb

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from framebuf import FrameBuffer

    from firmware.ui.font import Font
    from firmware.ui.screen import Layout, Screen

_COLUMNS_AN_ITEM = const(4)  # Few enough that a new mark redraws little of the board.
_RULING = rgb(0xD8D4C0)


def rows(layout: "Layout") -> "tuple[int, int]":
    """Where the messages and the road begin. Every screen of the table shares these."""
    messages = layout.large.height + 3 * layout.gap // 2 + layout.height * 24 // 100
    return messages, layout.height - layout.height // 18 * roads.ROWS - 1


def strip(screen: "Screen", cells: bytes, x: int, y: int, width: int) -> None:
    """The latest columns of the big road, from `y` down."""
    size = (screen.layout.height - y - 1) // roads.ROWS
    hidden = max(0, column_count(cells) - (width - 1) // size)
    # It scrolls by whole items, so that most hands add one mark and move nothing.
    first = hidden + -hidden % _COLUMNS_AN_ITEM
    top = screen.layout.height - 1 - roads.ROWS * size
    board(screen, x, top, width, size, cells, first, paint_ring)


def column_count(cells: bytes) -> int:
    count = 0
    for at in range(0, len(cells), roads.CELL_SIZE):
        if cells[at] >= count:
            count = cells[at] + 1
    return count


def board(
    screen: "Screen",
    x: int,
    y: int,
    width: int,
    size: int,
    cells: bytes,
    first: int,
    paint: "Callable[..., None]",
) -> None:
    """As many columns as fit, from column `first` on, in cells of `size` pixels."""
    height, columns = roads.ROWS * size, (width - 1) // size
    screen.add(x, y, width, height + 1, _paint_grid)
    for skipped in range(0, columns, _COLUMNS_AN_ITEM):
        count = min(_COLUMNS_AN_ITEM, columns - skipped)
        if marks := _run_through(cells, first + skipped, count):
            place = x + 1 + skipped * size, y + 1, count * size, height
            screen.add(*place, _paint_marks, marks, first + skipped, paint, screen.layout.small)


def _run_through(cells: bytes, first: int, count: int) -> bytes:
    """The shortest run of cells that has all of those in these columns."""
    start = end = 0
    for at in range(0, len(cells), roads.CELL_SIZE):
        if 0 <= cells[at] - first < count:
            start, end = start if end else at, at + roads.CELL_SIZE
    return cells[start:end]


def _paint_grid(canvas: "FrameBuffer", x: int, y: int, width: int, height: int) -> None:
    size = height // roads.ROWS
    canvas.rect(x, y, width, height, PAPER, True)
    for at in range(0, width, size):
        canvas.vline(x + at, y, height, _RULING)
    for at in range(0, height, size):
        canvas.hline(x, y + at, width, _RULING)


def _paint_marks(
    canvas: "FrameBuffer",
    x: int,
    y: int,
    width: int,
    height: int,
    marks: bytes,
    first: int,
    paint: "Callable[..., None]",
    font: object,
) -> None:
    size = height // roads.ROWS
    for at in range(0, len(marks), roads.CELL_SIZE):
        column, row, flags, ties = marks[at : at + roads.CELL_SIZE]
        left, top = x + (column - first) * size, y + row * size
        if not x <= left < x + width or canvas.pixel(max(left, 0), max(top, 0)) is None:
            continue  # Another item's, or past this tile.
        paint(canvas, left, top, size - 1, flags, ties, font)
        dot = size // 4 + (size < 8)
        if flags & roads.BANKER_PAIR:
            canvas.rect(left, top, dot, dot, RED, True)
        if flags & roads.PLAYER_PAIR:
            canvas.rect(left + size - 1 - dot, top + size - 1 - dot, dot, dot, BLUE, True)


def colour_of(flags: int) -> int:
    return GREEN if flags & roads.NO_RING else RED if flags & roads.IS_RED else BLUE


def paint_ring(
    canvas: "FrameBuffer", x: int, y: int, size: int, flags: int, ties: int, font: "Font"
) -> None:
    """Player's ring has a dot in it, so that colour is not the only difference."""
    if not flags & roads.NO_RING:
        line = 1 + size // 9
        paint_box(canvas, x, y, size, size, colour_of(flags), size // 3)
        inner = size - 2 * line
        paint_box(canvas, x + line, y + line, inner, inner, PAPER, (inner - 1) // 3)
        if not flags & roads.IS_RED:
            dot = 2 - size % 2
            canvas.rect(x + size // 2 - dot + 1, y + size // 2 - dot + 1, dot, dot, BLUE, True)
    if ties:
        canvas.line(x, y + size - 1, x + size - 1, y, GREEN)
    if ties > 1 and size >= font.height:
        digit = str(ties) if ties < 10 else "+"
        across, down = (size - font.width + 1) // 2, (size - font.height + 1) // 2
        font.draw(canvas, x + across, y + down, digit, BLACK)
