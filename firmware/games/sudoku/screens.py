"""GRID and SOLVED: where the grid, the strip and a note go. A note never lies over the grid."""

from micropython import const

from firmware.games.sudoku import board
from firmware.games.sudoku.puzzle import CANCEL, CELLS, CHOICES, ERASE, ROWS, Puzzle
from firmware.ui import theme
from firmware.ui.screen import MENU, MIDDLE, Layout, Screen

_RULE = "Put 1 to 9 once in each row, column and box. The menu has hints."
_NARROWEST_NOTE = const(45)  # With less room than this beside the strip, a note goes below.
_HEADER_MARGINS = const(16)


def grid_screen(layout: Layout, puzzle: Puzzle, is_paused: bool) -> Screen:
    labels = _labels(puzzle)
    screen = Screen(layout, "GRID", labels[:3], (MENU,) + labels[3:])
    screen.title = "Paused" if is_paused else _title(puzzle)
    screen.caption = _clock(puzzle.ms)
    screen.notes = {"cursor": puzzle.cursor}
    note = puzzle.note
    if note and layout.size < 320:
        # On a small panel the header takes the note, or the conclusion of a hint in two steps.
        lead, _, conclusion = note.rpartition(", so: ")
        fits = layout.caption.measure(conclusion) <= layout.size - _HEADER_MARGINS
        if fits and (lead or not _has_room_beside(layout)):
            screen.title, note = conclusion[0].upper() + conclusion[1:], lead
    if note:
        _lay_out(screen, puzzle, note, theme.GOLD, theme.DARK)
    elif layout.size == 320 or _has_room_beside(layout):
        _lay_out(screen, puzzle, _advice(layout, puzzle), theme.MUTED, theme.SHADE)
    else:
        _lay_out(screen, puzzle)
    return screen


def solved_screen(layout: Layout, puzzle: Puzzle, other_grade: str) -> Screen:
    screen = Screen(layout, "SOLVED", ("Yes", "Try " + other_grade, "No"))
    screen.title = "Solved in " + _clock(puzzle.ms)
    hints = "1 hint" if puzzle.hints == 1 else f"{puzzle.hints or 'no'} hints"
    _lay_out(screen, puzzle, f"Solved with {hints}! Play again?", theme.BLACK, theme.GOLD)
    return screen


def _lay_out(screen: Screen, puzzle: Puzzle, note: str = "", ink: int = 0, fill: int = 0) -> None:
    """The grid, the strip to its right, and the note beside or below them."""
    layout = screen.layout
    gap, width, height = layout.gap, layout.width, layout.height
    beside, strip_width = _has_room_beside(layout), _strip_width(layout)
    if note and not beside:
        height -= 2 * layout.caption.height + (7 if layout.size == 160 else 2)
    pitch = (min(height, width - strip_width - gap) - 1) // 9
    size = 9 * pitch + 1
    is_solved = puzzle.is_solved()  # Then there is no strip.
    left = 0 if beside else (width - size - (0 if is_solved else gap + strip_width)) // 2
    board.grid(screen, puzzle, left, (height - size) // 2, pitch)

    # A strip of eleven needs more height than a grid that has shrunk, so the note makes way.
    strip_height = layout.height if layout.size == 160 else height
    x = width - strip_width if layout.size == 160 and not beside else left + size + gap
    if not is_solved:
        board.strip(screen, puzzle, x, 0, strip_width, strip_height)
        width = x - 1 if strip_height > height else width
        x += strip_width + gap
    if beside:
        _note(screen, (x, 0, layout.width - x, height), note, ink, fill)
    elif note:
        _note(screen, (0, height, width, layout.height - height), note, ink, fill)


def _note(
    screen: Screen, place: "tuple[int, int, int, int]", text: str, ink: int, fill: int
) -> None:
    """In the middle of a panel, in the largest type that fits."""
    x, y, width, height = place
    layout, margin = screen.layout, screen.layout.size // 100
    screen.panel(x, y, width, height, fill)
    font = layout.strong if fill == theme.GOLD else layout.body
    if fill == theme.SHADE:
        font = layout.caption
    while True:
        count, pitch = len(font.wrap(text, width - 2 * margin)), font.height - 2
        if not font.smaller or count * pitch + 2 <= height:
            break
        font = font.smaller
    y += (height - count * pitch - 2) // 2
    screen.paragraph(x + margin, y, width - 2 * margin, text, font, ink, MIDDLE, pitch)


def _strip_width(layout: Layout) -> int:
    return 22 if layout.size == 320 else 14


def _has_room_beside(layout: Layout) -> bool:
    """Whether a note fits to the right of the strip."""
    size = (layout.height - 1) // 9 * 9 + 1
    return layout.width - size - _strip_width(layout) - 2 * layout.gap >= _NARROWEST_NOTE


def _advice(layout: Layout, puzzle: Puzzle) -> str:
    """What fills the note's place while there is no note."""
    if any(puzzle.clashes):
        return "The cells with a folded corner clash."
    if puzzle.mode != CHOICES:
        return _RULE
    if layout.has_touch:
        return "Touch a digit, or the square to erase."
    return "Step along the strip to a digit."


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
        return "Prev", select, "Next", "Jump", "Undo" if puzzle.can_undo() else ""
    if CANCEL < puzzle.choice < ERASE:
        return "Prev", f"Put {puzzle.choice}", "Next", "Pencil", "Cancel"
    return "Prev", "Erase" if puzzle.choice else "Cancel", "Next", "", "Cancel"


def _clock(ms: int) -> str:
    return f"{ms // 60_000}:{ms // 1000 % 60:02}"
