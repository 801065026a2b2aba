"""The grid and the strip of digits. Each row is one item, so a move redraws little."""

from micropython import const

from firmware.games.sudoku.puzzle import CANCEL, CELL, CHOICES, ERASE, ROWS
from firmware.inputs import BACKSPACE
from firmware.ui import theme

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from framebuf import FrameBuffer

    from firmware.games.sudoku.puzzle import Puzzle
    from firmware.ui.atlas import Typeface
    from firmware.ui.screen import Layout, Screen

_GIVEN_PAPER = theme.rgb(0xE0DCC8)
_THIN_LINE = theme.rgb(0xA8A898)
_ENTRY_INK = theme.rgb(0x1850D0)
# Pencilled 1 to 9, three pixels by five: an octal digit a row.
_FIGURES = const((0o26227, 0o61247, 0o61216, 0o55711, 0o74616, 0o34757, 0o71222, 0o75757, 0o75716))


def grid(screen: "Screen", puzzle: "Puzzle", left: int, top: int, pitch: int) -> None:
    """It is `9 * pitch + 1` pixels square."""
    size, font = 9 * pitch + 1, _font_for(screen.layout, pitch)
    screen.add(left, top, size, size, _paint_lines)

    def cells(first: int, count: int, digits: str, paper: int) -> None:
        row, column = divmod(first, 9)
        x, y, end = left + _offset(column, pitch), top + _offset(row, pitch), first + count
        width, marks = _offset(count - 1, pitch) + pitch - 1, puzzle.marks[3 * first : 3 * end]
        look = digits, puzzle.board[first:end], bytes(puzzle.clashes[first:end]), marks, paper
        screen.add(x, y, width, pitch - 1, _paint_cells, font, *look)

    for first in range(0, 81, 9):
        digits = puzzle.digits[first : first + 9]
        cells(first, 9, digits, theme.WHITE)
        screen.words.append(digits.replace("0", "."))
    if puzzle.is_solved():
        return

    screen.region(_cell_targets, puzzle.board, left, top, pitch)
    row, column = divmod(puzzle.cursor, 9)
    x, y, digit = left + _offset(column, pitch), top + _offset(row, pitch), puzzle.contents()[0]
    if puzzle.mode == CHOICES and CANCEL < puzzle.choice < ERASE and puzzle.contents()[1:] == "000":
        digit = str(puzzle.choice)  # The cell shows what CENTER would put in it.
    cells(puzzle.cursor, 1, digit, theme.GOLD)
    if puzzle.mode == ROWS:
        screen.add(left, y - 1, size, pitch + 1, _paint_frame, theme.BLUE, 2 if pitch > 11 else 1)
    else:
        thickness = 2 if puzzle.mode == CHOICES and pitch > 12 else 1
        colour = theme.BLUE if puzzle.mode == CHOICES else theme.BLACK
        screen.add(x - 1, y - 1, pitch + 1, pitch + 1, _paint_frame, colour, thickness)


def strip(screen: "Screen", puzzle: "Puzzle", x: int, y: int, width: int, height: int) -> None:
    """Cancel, 1 to 9 and Erase, from the top down. A digit that is all used up is faint."""
    pitch, is_open = (height - 2) // (ERASE + 1), puzzle.mode == CHOICES
    font = _font_for(screen.layout, pitch + 1)
    screen.panel(x, y, width, height, theme.DARK if is_open else theme.SHADE)
    y += (height - pitch * (ERASE + 1)) // 2
    used_up = "".join([digit for digit in "123456789" if puzzle.digits.count(digit) >= 9])
    ink, ground = (theme.WHITE, theme.DARK) if is_open else (theme.MUTED, theme.SHADE)
    screen.add(x, y, width, pitch * (ERASE + 1), _paint_strip, font, used_up, ink, ground)
    screen.region(_strip_targets, x, y, width, pitch)
    if is_open:
        screen.add(x, y + pitch * puzzle.choice, width, pitch, _paint_chosen, font, puzzle.choice)


def _cell_targets(screen: "Screen", board: str, left: int, top: int, pitch: int) -> None:
    """For the cells that are not given."""
    for cell in range(81):
        if board[cell] > "9":
            row, column = divmod(cell, 9)
            x, y = left + _offset(column, pitch), top + _offset(row, pitch)
            width, height = pitch - (column == 8), pitch - (row == 8)
            screen.target(x, y, width, height, f"r{row + 1}c{column + 1}", CELL + str(cell))


def _strip_targets(screen: "Screen", x: int, y: int, width: int, pitch: int) -> None:
    """Each stands for its key."""
    screen.target(x, y, width, pitch, "Cancel", "q")
    for digit in range(1, ERASE):
        screen.target(x, y + digit * pitch, width, pitch, str(digit))
    screen.target(x, y + ERASE * pitch, width, pitch, "Erase", BACKSPACE)


def _font_for(layout: "Layout", pitch: int) -> "Typeface":
    """A line of type is taller than its digits, so it may be a little taller than the cell."""
    font = layout.title
    while font.smaller and font.height > pitch + (3 if pitch > 12 else 1):
        font = font.smaller
    return font


def _offset(index: int, pitch: int) -> int:
    return index * pitch + index // 3  # A box's line is a pixel heavier.


def _paint_lines(canvas: "FrameBuffer", x: int, y: int, size: int, _height: int) -> None:
    canvas.rect(x, y, size, size, _THIN_LINE, True)
    third = (size + 2) // 3
    for line in third - 2, 2 * third - 2:
        canvas.rect(x + line, y, 2, size, theme.BLACK, True)
        canvas.rect(x, y + line, size, 2, theme.BLACK, True)


def _paint_frame(
    canvas: "FrameBuffer", x: int, y: int, width: int, height: int, colour: int, thickness: int
) -> None:
    for inset in range(thickness):
        canvas.rect(x + inset, y + inset, width - 2 * inset, height - 2 * inset, colour)


def _paint_cells(
    canvas: "FrameBuffer",
    x: int,
    y: int,
    _width: int,
    size: int,
    font: "Typeface",
    digits: str,
    board: str,
    clashes: bytes,
    marks: str,
    paper: int,
) -> None:
    """A clash is light on dark, with a corner folded over, so that it shows without its colour."""
    for column, digit in enumerate(digits):
        left = x + _offset(column, size + 1)
        if left <= -size or canvas.pixel(max(left, 0), 0) is None:
            continue  # The cell is not on this tile.
        fill, ink = paper, _ENTRY_INK
        if board[column] <= "9":
            fill, ink = _GIVEN_PAPER if paper == theme.WHITE else paper, theme.BLACK
        if clashes[column]:
            fill, ink = (theme.RED, theme.WHITE) if paper == theme.WHITE else (paper, theme.RED)
        canvas.rect(left, y, size, size, fill, True)
        if clashes[column]:
            fold = size // 3
            for step in range(fold):
                canvas.hline(left, y + step, fold - step, theme.BLACK)
        if digit != "0":
            _paint_sign(canvas, left, y, size, size, font, digit, ink, fill)
        elif marks[3 * column : 3 * column + 3] != "000":
            _paint_marks(canvas, left, y, size, int(marks[3 * column : 3 * column + 3], 8))


def _paint_marks(canvas: "FrameBuffer", x: int, y: int, size: int, marks: int) -> None:
    """Each has its place, as on a telephone. Where a figure would not fit, it is a dot."""
    pitch = size // 3
    for index in range(9):
        if marks >> index & 1:
            left = x + index % 3 * pitch + (size - 2 * pitch - 2) // 2
            top = y + index // 3 * pitch + (size - 2 * pitch - 2) // 2
            if pitch < 6:
                canvas.rect(left, top, 2, 2, _ENTRY_INK, True)
                continue
            for bit in range(15):
                if _FIGURES[index] >> bit & 1:
                    canvas.pixel(left + 2 - bit % 3, top + 3 - bit // 3, _ENTRY_INK)


def _paint_strip(
    canvas: "FrameBuffer",
    x: int,
    y: int,
    width: int,
    height: int,
    font: "Typeface",
    used_up: str,
    ink: int,
    ground: int,
) -> None:
    pitch = height // (ERASE + 1)
    for choice in range(ERASE + 1):
        top = y + choice * pitch
        if top > -pitch and canvas.pixel(0, max(top, 0)) is not None:
            colour = theme.LINE if str(choice) in used_up else ink
            _paint_choice(canvas, x, top, width, pitch, font, choice, colour, ground)


def _paint_chosen(
    canvas: "FrameBuffer", x: int, y: int, width: int, height: int, font: "Typeface", choice: int
) -> None:
    canvas.rect(x, y, width, height, theme.GOLD, True)
    _paint_choice(canvas, x, y, width, height, font, choice, theme.BLACK, theme.GOLD)


def _paint_choice(
    canvas: "FrameBuffer",
    x: int,
    y: int,
    width: int,
    height: int,
    font: "Typeface",
    choice: int,
    ink: int,
    ground: int,
) -> None:
    """Cancel is a cross, and Erase is an empty cell."""
    if choice == ERASE:
        side = height * 2 // 3
        canvas.rect(x + (width - side) // 2, y + (height - side) // 2, side, side, ink)
    else:
        sign = "\u00d7" if choice == CANCEL else str(choice)
        _paint_sign(canvas, x, y, width, height, font, sign, ink, ground)


def _paint_sign(
    canvas: "FrameBuffer",
    x: int,
    y: int,
    width: int,
    height: int,
    font: "Typeface",
    sign: str,
    ink: int,
    ground: int,
) -> None:
    x, y = x + (width - font.measure(sign) + 1) // 2, y + (height - font.height) // 2
    font.draw(canvas, x, y, sign, ink, ground)
