"""GRID and SOLVED. The grid is one item for its lines, one for each row and one for the cursor."""

from micropython import const

from firmware.games.sudoku.grid import clashes
from firmware.games.sudoku.puzzle import CANCEL, CELLS, CHOICES, ERASE, ROWS, Puzzle
from firmware.ui.screen import MENU, MIDDLE, Layout, Screen
from firmware.ui.theme import BLACK, BLUE, DARK, GOLD, RED, WHITE, rgb

TYPE_CHECKING = False
if TYPE_CHECKING:
    from framebuf import FrameBuffer

    from firmware.ui.font import Font

# A cell's look is a byte: its digit, and these.
_DIGIT = const(15)
_GIVEN = const(16)
_CLASH = const(32)

_YELLOW = rgb(0xFFE800)
_LINE = rgb(0x707070)
_GIVEN_PAPER = rgb(0x383C40)
_CLASH_PAPER = rgb(0xA00810)
_ENTRY_INK = rgb(0x68D0FF)
_NOTE_COLUMNS = const(12)  # With less room than this beside the grid, a note goes over it.
# Pencilled 1 to 9, three pixels by five: an octal digit a row.
_FIGURES = const((0o26227, 0o61247, 0o61216, 0o55711, 0o74616, 0o34757, 0o71222, 0o75757, 0o75716))


def grid_screen(layout: Layout, puzzle: Puzzle, is_paused: bool) -> Screen:
    labels = _labels(puzzle)
    screen = Screen(layout, "GRID", labels[:3], (MENU,) + labels[3:])
    screen.title = ("Paused" if is_paused else _title(puzzle)) + "  " + _clock(puzzle.ms)
    screen.notes = {"cursor": puzzle.cursor}
    rule = "Put 1 to 9 once in each row, column and box. The menu has hints."
    _draw_grid(screen, puzzle, puzzle.note, rule)
    return screen


def solved_screen(layout: Layout, puzzle: Puzzle, other_grade: str) -> Screen:
    screen = Screen(layout, "SOLVED", ("Yes", "Try " + other_grade, "No"))
    screen.title = "Solved in " + _clock(puzzle.ms)
    hints = "1 hint" if puzzle.hints == 1 else f"{puzzle.hints or 'no'} hints"
    _draw_grid(screen, puzzle, f"Solved with {hints}! Play again?")
    return screen


def _title(puzzle: Puzzle) -> str:
    if puzzle.mode != CELLS:
        return "Pick a row" if puzzle.mode == ROWS else "Pick a digit"
    empty = puzzle.digits.count("0")
    if not empty:
        return "Full, but wrong"
    grade = puzzle.grade[0].upper() + puzzle.grade[1:]
    return f"{grade}: {empty} left" if puzzle.history else f"{grade}: pick a cell"


def _labels(puzzle: Puzzle) -> "tuple[str, str, str, str, str]":
    """For a tap on TOP, CENTER and BOTTOM, and then for a hold of CENTER and BOTTOM."""
    if puzzle.mode == ROWS:
        return "Up", "This row", "Down", "", ""
    if puzzle.mode == CELLS:
        select = "" if puzzle.is_given(puzzle.cursor) else "Select"
        return "Prev", select, "Next", "Jump", "Undo" if puzzle.history else ""
    if CANCEL < puzzle.choice < ERASE:
        return "Prev", f"Put {puzzle.choice}", "Next", "Pencil", "Cancel"
    return "Prev", "Erase" if puzzle.choice else "Cancel", "Next", "", "Cancel"


def _draw_grid(screen: Screen, puzzle: Puzzle, note: str, aside: str = "") -> None:
    """`aside` stands in for a missing note, on panels with room beside the grid."""
    layout = screen.layout
    pitch = (layout.height - 3) // 9
    size = 9 * pitch + 5
    top = (layout.height - size) // 2
    beside = layout.width - size - 2 * layout.gap
    is_wide = beside >= _NOTE_COLUMNS * layout.small.width
    left = 0 if is_wide else (layout.width - size) // 2
    font = layout.large if layout.large.height <= pitch else layout.normal
    font = font if font.height < pitch else layout.small
    screen.add(left, top, size, size, _paint_lines)

    looks = clashes(puzzle.digits)
    for cell in range(81):
        looks[cell] = looks[cell] * _CLASH + puzzle.is_given(cell) * _GIVEN
        looks[cell] += int(puzzle.digits[cell])
    for row in range(9):
        marks = puzzle.marks[27 * row : 27 * row + 27]
        screen.add(
            left + 2,
            top + _offset(row, pitch) + 2,
            size - 4,
            pitch - 1,
            _paint_cells,
            font,
            bytes(looks[9 * row : 9 * row + 9]),
            marks if marks.strip("0") else "",
            BLACK,
        )
        screen.words.append(puzzle.digits[9 * row : 9 * row + 9].replace("0", "."))

    row, column = divmod(puzzle.cursor, 9)
    y = top + _offset(row, pitch) + 2
    look, marks = looks[puzzle.cursor], puzzle.contents()[1:]
    if puzzle.mode == ROWS:
        screen.add(left, y - 2, size, pitch + 3, _paint_frame)
    elif puzzle.mode == CHOICES and CANCEL < puzzle.choice < ERASE and marks == "000":
        look = puzzle.choice
    if not puzzle.is_solved():
        x = left + _offset(column, pitch) + 2
        paper = _YELLOW if puzzle.mode == CHOICES else WHITE
        screen.add(x, y, pitch - 1, pitch - 1, _paint_cells, font, bytes([look]), marks, paper)

    font = layout.small
    if is_wide:
        colour = GOLD if note else WHITE
        screen.paragraph(layout.width - beside, top + 2, beside, note or aside, font, colour)
    elif note:
        height = len(font.wrap(note, size - 2)) * font.height + 4
        y = top + (size - height) * (row < 5)  # Clear of the cursor.
        screen.box(left, y, size, height, GOLD)
        screen.box(left + 1, y + 1, size - 2, height - 2, DARK)
        screen.paragraph(left + 1, y + 2, size - 2, note, font, GOLD, MIDDLE)


def _clock(ms: int) -> str:
    return f"{ms // 60_000}:{ms // 1000 % 60:02}"


def _offset(index: int, pitch: int) -> int:
    return index * pitch + index // 3  # A box's line is a pixel heavier.


def _paint_lines(canvas: "FrameBuffer", x: int, y: int, size: int, _height: int) -> None:
    canvas.rect(x, y, size, size, WHITE, True)
    pitch = size // 3
    for box in range(9):
        left, top = x + 2 + box % 3 * pitch, y + 2 + box // 3 * pitch
        canvas.rect(left, top, pitch - 2, pitch - 2, _LINE, True)


def _paint_frame(canvas: "FrameBuffer", x: int, y: int, width: int, height: int) -> None:
    canvas.rect(x, y, width, height, _ENTRY_INK)
    canvas.rect(x + 1, y + 1, width - 2, height - 2, _ENTRY_INK)


def _paint_cells(
    canvas: "FrameBuffer",
    x: int,
    y: int,
    _width: int,
    size: int,
    font: "Font",
    looks: bytes,
    marks: str,
    paper: int,
) -> None:
    for column, look in enumerate(looks):
        left = x + _offset(column, size + 1)
        if paper != BLACK:  # The cursor.
            fill, ink = paper, RED if look & _CLASH else BLACK if look & _GIVEN else BLUE
        elif look & _GIVEN:
            fill, ink = _CLASH_PAPER if look & _CLASH else _GIVEN_PAPER, WHITE
        else:
            fill, ink = _CLASH_PAPER if look & _CLASH else BLACK, _ENTRY_INK
        canvas.rect(left, y, size, size, fill, True)
        if paper == WHITE:  # Or it would run into a box's line.
            canvas.rect(left, y, size, size, BLACK)
        if look & _CLASH:
            canvas.hline(left + 1, y + size - 2, size - 2, ink)
        if look & _DIGIT:
            across, down = (size - font.width + 1) // 2, (size - font.height + 1) // 2
            font.draw(canvas, left + across, y + down, str(look & _DIGIT), ink)
        elif marks:
            _paint_marks(canvas, left, y, size, int(marks[3 * column : 3 * column + 3], 8), ink)


def _paint_marks(canvas: "FrameBuffer", x: int, y: int, size: int, marks: int, ink: int) -> None:
    """Each has its place, as on a telephone. Where a figure would not fit, it is a dot."""
    pitch = size // 3
    for index in range(9):
        if marks >> index & 1:
            left = x + index % 3 * pitch + (size - 2 * pitch - 2) // 2
            top = y + index // 3 * pitch + (size - 2 * pitch - 2) // 2
            if pitch < 6:
                canvas.rect(left, top, 2, 2, ink, True)
                continue
            for bit in range(15):
                if _FIGURES[index] >> bit & 1:
                    canvas.pixel(left + 2 - bit % 3, top + 2 - bit // 3, ink)
