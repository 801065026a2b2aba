"""A grid of rings, discs, slashes and lettered beads, from which a scoreboard is made."""

from micropython import const

from firmware.ui import catalog, theme

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

    from framebuf import FrameBuffer

    from firmware.ui.atlas import Atlas
    from firmware.ui.screen import Screen

# A cell is a byte: 0 if it is empty, or else a colour plus a shape plus any extras.
IN_RED = const(1)
IN_BLUE = const(2)
IN_GREEN = const(3)
RING = const(0)
SLASH = const(4)
DISC = const(8)
BEAD = const(12)  # A disc with a letter: B on red, P on blue, T on green.
TIED = const(16)  # A green slash across it.
RED_DOT = const(32)  # At the top left.
BLUE_DOT = const(64)  # At the bottom right.

_SIZES = const(20)  # How many sizes of each shape the catalog has.
_SLASH_SPRITES = const(1)  # Which of the catalog's runs of sizes they are. Rings come first.
_DISC_SPRITES = const(2)
_COLOUR_BITS = const(3)
_SHAPE_BITS = const(12)
_INKS = (theme.PAPER, theme.RED, theme.BLUE, theme.GREEN)
_RULING = theme.rgb(0xDCD8C4)


def grid(
    screen: "Screen", x: int, y: int, columns: int, rows: int, cell: int, cells: bytes
) -> None:
    """`cells` runs down each column in turn, and may stop early. A cell is 4 to 21 pixels, and the
    grid is one pixel wider and higher than its cells."""
    screen.panel(x, y, columns * cell + 1, rows * cell + 1, theme.PAPER, 2)
    screen.add(x + 1, y + 1, columns * cell - 1, rows * cell - 1, _paint_ruling, cell)
    # A few columns make one item, so that a new mark does not redraw the whole grid.
    together = max(1, 48 // cell)
    for first in range(0, min(columns, (len(cells) + rows - 1) // rows), together):
        count = min(together, columns - first)
        part = bytes(cells[first * rows : (first + count) * rows]).rstrip(b"\0")
        look = screen.layout.atlas, cell, part
        screen.add(x + first * cell, y + 1, count * cell, rows * cell - 1, _paint_columns, *look)


def _paint_ruling(
    canvas: "FrameBuffer", x: int, y: int, width: int, height: int, cell: int
) -> None:
    """Only the lines that cross this tile. A pixel that is off the tile reads as None."""
    for left in range(x + cell - 1 if x >= 0 else (x - 1) % cell, x + width, cell):
        if canvas.pixel(left, 0) is None:
            break
        canvas.vline(left, y, height, _RULING)
    for top in range(y + cell - 1, y + height, cell):
        canvas.hline(x, top, width, _RULING)


def _paint_columns(
    canvas: "FrameBuffer",
    x: int,
    y: int,
    width: int,
    height: int,
    atlas: "Atlas",
    cell: int,
    cells: bytes,
) -> None:
    rows, size = (height + 1) // cell, cell - 1
    stamps: dict[int, Any] = {}  # Each shape is read from flash once, however often it is drawn.

    def stamp(shape: int, size: int, inset: int, ink: int, ground: int = theme.PAPER) -> None:
        """Draw in the present cell, `inset` pixels to the right and down from its corner."""
        sprite = catalog.MARKS + shape * _SIZES + size - 1
        if sprite not in stamps:
            stamps[sprite] = atlas.stamp(sprite)
        canvas.blit(stamps[sprite], left + inset, top + inset, ground, atlas.blend(ink, ground))

    dot = max(2, size * 2 // 5)
    for place, mark in enumerate(cells):
        if not mark:
            continue
        left, top = x + 1 + place // rows * cell, y + place % rows * cell
        if left <= -size or top <= -size or canvas.pixel(max(left, 0), max(top, 0)) is None:
            continue
        colour, shape = mark & _COLOUR_BITS, mark & _SHAPE_BITS
        ink = _INKS[colour]
        if shape == BEAD:
            stamp(_DISC_SPRITES, size, 0, ink)
            stamp(_DISC_SPRITES + colour, size, 0, theme.WHITE, ink)  # Its letter.
        elif colour == IN_BLUE and size >= 5:
            # So that colour is not the only difference, a blue ring has a dot in it, and the other
            # blue marks are smaller.
            inset = 0 if shape == RING else 1
            stamp(shape // SLASH, size - 2 * inset, inset, ink)
            if shape == RING:
                middle, wide = (size - 1) // 2, 2 - size % 2
                canvas.rect(left + middle, top + middle, wide, wide, ink, True)
        elif colour:
            stamp(shape // SLASH, size, 0, ink)
        if mark & TIED:
            stamp(_SLASH_SPRITES, size, 0, theme.GREEN)
        for flag, inset, ink in (RED_DOT, 0, theme.RED), (BLUE_DOT, size - dot, theme.BLUE):
            if mark & flag:
                if shape == BEAD:  # A pale patch sets the dot apart from a bead of its colour.
                    corner = max(0, inset - 1)
                    canvas.rect(left + corner, top + corner, dot + 1, dot + 1, theme.PAPER, True)
                stamp(_DISC_SPRITES, dot, inset, ink)
