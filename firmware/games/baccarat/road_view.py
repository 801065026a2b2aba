"""Draws roads on paper, and "ask the road" beside them."""

from micropython import const

from firmware.games.baccarat import roads
from firmware.games.baccarat.rules import BANKER, PLAYER
from firmware.ui import marks, theme
from firmware.ui.screen import RIGHT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.games.baccarat.roads import Cells
    from firmware.shell.context import Context
    from firmware.ui.screen import Screen

DERIVED_SHAPES = (marks.RING, marks.DISC, marks.SLASH)
LABEL_INK = theme.rgb(0x787464)

_LEDGER_WIDTH = const(146)
_SMALLEST_CELL = const(4)
_LARGEST_CELL = const(12)
_LABELLED_HANDS = const(6)  # Until then, a label says what the grid is for.
_SCROLL_COLUMNS = const(4)  # Several at a time, so that most hands add a mark and move nothing.


def strip(
    screen: "Screen", context: "Context", results: str, x: int, y: int, with_answers: bool = False
) -> None:
    """The latest columns of the big road, from x and y to the body's corner, if there is room."""
    layout = screen.layout
    cell = min((layout.height - y - 1) // roads.ROWS, _LARGEST_CELL)
    if cell < _SMALLEST_CELL:
        return
    # The road changes once a hand, and is drawn many times, so it is kept ready.
    ready = context.scratch.get("road")
    if not ready or ready[0] != results:
        ready = (
            results,
            to_marks(roads.big_road(results)),
            {side: roads.ask(results, side) for side in (BANKER, PLAYER)},
        )
        context.scratch["road"] = ready
    _, grid, answers = ready
    right, bottom = layout.width, min(layout.height, y + roads.ROWS * cell + 4)
    y = bottom - roads.ROWS * cell - 1
    if with_answers:
        right = ask_the_road(screen, right, y, roads.ROWS * cell // 4, answers) - layout.gap
    columns = (right - x - 1) // cell
    hidden = max(0, len(grid) // roads.ROWS - columns)
    first = hidden + -hidden % _SCROLL_COLUMNS
    x += (right - x - 1 - columns * cell) // 2
    marks.grid(screen, x, y, columns, roads.ROWS, cell, grid[first * roads.ROWS :])
    if len(results) < _LABELLED_HANDS:
        font = layout.caption
        top = bottom - font.height - 1
        screen.text(x, top, columns * cell - 2, "Past winners", font, LABEL_INK, RIGHT)


def ledger(
    screen: "Screen",
    context: "Context",
    results: str,
    y: int,
    rows: "list[tuple[str, str]]",
    lit: str = "",
) -> None:
    """On the largest panel, from `y` down: rows of a name and a figure, with the road beside."""
    font = screen.layout.caption
    strip(screen, context, results, _LEDGER_WIDTH + 6, y + 2)
    y += min(4, screen.layout.height - y - len(rows) * (font.height - 1) - 1)
    for name, figure in rows:
        screen.text(2, y, _LEDGER_WIDTH, name, font, theme.GOLD if name == lit else theme.WHITE)
        colour = theme.GOLD if figure.startswith("+") else theme.MUTED
        screen.text(0, y, _LEDGER_WIDTH, figure, font, colour, RIGHT)
        y += font.height - 1


def ask_the_road(screen: "Screen", right: int, y: int, cell: int, answers: "dict[str, str]") -> int:
    """Under a B and a P, the marks that the derived roads would gain. Returns its left edge."""
    banker = bytes([marks.BEAD + marks.IN_RED]) + answer_marks(answers[BANKER])
    player = bytes([marks.BEAD + marks.IN_BLUE]) + answer_marks(answers[PLAYER])
    left = right - 2 * cell - 1
    marks.grid(screen, left, y, 2, 4, cell, banker + player)
    screen.notes["ask"] = {"B": answers[BANKER], "P": answers[PLAYER]}
    return left


def answer_marks(answer: str) -> bytes:
    inks = {"r": marks.IN_RED, "b": marks.IN_BLUE}
    return bytes(
        shape + inks[ink] if ink in inks else 0 for ink, shape in zip(answer, DERIVED_SHAPES)
    )


def to_marks(cells: "Cells", shape: int = marks.RING) -> bytes:
    """A road's cells as whole columns for `marks.grid`."""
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


def score(results: str) -> str:
    """How many hands each side has won."""
    results = results.upper()  # See `roads.MARKS`.
    player = results.count("P") + results.count("Q")
    banker = results.count("B") + results.count("C")
    return f"P {player}  B {banker}  T {len(results) - player - banker}"
