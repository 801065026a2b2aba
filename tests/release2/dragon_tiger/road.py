"""The big road: a ring for each win, and a new column whenever the winner changes."""

from firmware.ui import marks

from . import rules

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.ui.screen import Layout, Screen

ROWS = 6

_RINGS = {rules.DRAGON: marks.RING + marks.IN_RED, rules.TIGER: marks.RING + marks.IN_BLUE}


def cells_of(results: str) -> bytearray:
    """Down each column in turn. A streak that can go no lower turns right, and keeps to its row."""
    cells = bytearray(ROWS)
    head = latest = 0  # Where the streak starts, and where it ends.
    streak = ""
    for winner in results:
        if winner == rules.TIE:
            cells[latest] |= marks.TIED
            continue
        if winner == streak:
            can_go_down = latest < head + ROWS - 1 and not cells[latest + 1]
            latest += 1 if can_go_down else ROWS
        elif streak:
            while head < len(cells) and cells[head]:
                head += ROWS
            latest = head
        if latest >= len(cells):
            cells.extend(bytes(ROWS))
        cells[latest] |= _RINGS[winner]
        streak = winner
    return cells


def top_of(layout: "Layout") -> int:
    """The road stands on the bottom of the body."""
    return layout.height - ROWS * _cell_size(layout) - 1


def draw(screen: "Screen", width: int, results: str) -> None:
    """As many of the latest columns as fit in `width`."""
    size = _cell_size(screen.layout)
    columns = (width - 1) // size
    latest = bytes(cells_of(results)[-columns * ROWS :])
    x = (width - 1) % size // 2
    marks.grid(screen, x, top_of(screen.layout), columns, ROWS, size, latest)


def _cell_size(layout: "Layout") -> int:
    return layout.height // (20 if layout.size == 320 else 18)
