"""Playing cards of any size, put together from an index, pips and a court figure."""

from framebuf import GS4_HMSB, FrameBuffer
from micropython import const

from firmware.cards.card import RANKS
from firmware.ui import catalog, theme

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Sequence

    from firmware.ui.atlas import Atlas
    from firmware.ui.screen import Screen

_JACK = const(10)
_NAVY = theme.rgb(0x1E3C96)
_PATTERN = theme.rgb(0x6C8CE0)
_DIM_PAPER = theme.rgb(0xBCC8BE)

# The least width and height of each style, largest first. In the first three the index is in the
# corner, beside a large pip or a court figure. In the others it stands over one pip.
_WIDTHS = bytes((44, 37, 31, 18, 16, 14, 11, 9))
_HEIGHTS = bytes((58, 50, 43, 37, 32, 27, 22, 16))
_CORNER_STYLES = const(3)


def card(
    screen: "Screen",
    x: int,
    y: int,
    width: int,
    height: int,
    face: "int | None",
    is_dim: bool = False,
    shown: int = 0,
) -> None:
    """Face down if `face` is None. In a fan, `shown` is the width that is not covered."""
    atlas, ground = screen.layout.atlas, screen.colour_at(x, y)
    if face is None:
        screen.add(x, y, width, height, paint_back, atlas, ground)
    else:
        screen.add(x, y, width, height, _paint_face, atlas, ground, face, is_dim, shown or width)
        screen.words.append(card_name(face))


def fan(
    screen: "Screen",
    x: int,
    y: int,
    room: int,
    width: int,
    height: int,
    faces: "Sequence[int | None]",
    is_dim: bool = False,
) -> None:
    """A hand in a row that is `room` wide. The cards overlap if they must."""
    step = min(width + screen.layout.gap, (room - width) // max(1, len(faces) - 1))
    for place, face in enumerate(faces):
        left = x + place * step
        is_last = place == len(faces) - 1
        card(screen, left, y, width, height, face, is_dim, width if is_last else min(step, width))
        if place and step <= width:  # A line parts it from the card beneath.
            screen.box(left, y + 1, 1, height - 2, theme.LINE)


def card_name(face: int) -> str:
    """Such as "10H"."""
    return ("10" if face % 13 == 9 else RANKS[face % 13]) + "SDCH"[face // 13]


def paint_back(
    canvas: FrameBuffer, x: int, y: int, width: int, height: int, atlas: "Atlas", ground: int
) -> None:
    atlas.panel(canvas, x, y, width, height, min(width // 2, 1 + height // 20), theme.WHITE, ground)
    border = 1 + min(width, height) // 24
    x, y, width, height = x + border, y + border, width - 2 * border, height - 2 * border
    canvas.rect(x, y, width, height, _NAVY, True)
    if width >= 3:
        paint_lattice(canvas, x + 1, y + 1, width - 2, height - 2, atlas)


def paint_lattice(
    canvas: FrameBuffer, x: int, y: int, width: int, height: int, atlas: "Atlas"
) -> None:
    canvas.rect(x, y, width, height, _NAVY, True)
    full_width, repeat, start = atlas.find(catalog.LATTICE)
    palette, bottom = atlas.blend(_PATTERN, _NAVY), y + height
    # The atlas's buffer holds half of the pattern at a time.
    half = repeat // 2
    pixels = atlas.buffer[: full_width // 2 * half]
    file = atlas.file_at(start)
    for first in y, y + half:
        file.readinto(pixels)
        for top in range(first, bottom, repeat):
            if top > -half and canvas.pixel(0, max(top, 0)) is not None:
                columns, rows = min(width, full_width), min(half, bottom - top)
                strip = FrameBuffer(pixels, columns, rows, GS4_HMSB, full_width)
                canvas.blit(strip, x, top, _NAVY, palette)


def _paint_face(
    canvas: FrameBuffer,
    x: int,
    y: int,
    width: int,
    height: int,
    atlas: "Atlas",
    ground: int,
    face: int,
    is_dim: bool,
    shown: int,
) -> None:
    paper = _DIM_PAPER if is_dim else theme.WHITE
    atlas.panel(canvas, x, y, width, height, min(width // 2, 1 + height // 20), paper, ground)
    style, shown = 0, max(shown, min(width, _WIDTHS[-1]))
    while shown < _WIDTHS[style] or height < _HEIGHTS[style]:
        style += 1
        if style == len(_WIDTHS):
            return  # It is edge on, part-way through turning over.
    suit, rank = divmod(face, 13)
    ink = theme.RED if suit % 2 else theme.BLACK
    # Indices and pips come in steps of size, of 7, 9, 11 pixels and so on.
    step = 4 - style if style < _CORNER_STYLES else 7 - style
    size = 7 + 2 * step
    index, pip = catalog.INDICES + 13 * step + rank, catalog.PIPS + 4 * step + suit
    if style >= _CORNER_STYLES:
        space = max(1, min(height - 2 * size, 12) // 3)
        left, top = x + (shown - size) // 2, y + (height - 2 * size - space) // 2
        atlas.draw(canvas, index, left - 1, top, ink, paper)
        atlas.draw(canvas, pip, left, top + size + space, ink, paper)
        return

    atlas.draw(canvas, index, x + 2, y + 3, ink, paper)
    atlas.draw(canvas, pip - 8, x + 5, y + size + 6, ink, paper)  # Two steps smaller.
    if rank >= _JACK:
        figure, margin = catalog.COURTS + 6 * (step - 2) + 3 * (suit % 2) + rank - _JACK, 2
    else:
        figure, margin = catalog.PIPS + 8 * step + suit, 4
    wide, high, _ = atlas.find(figure)
    left, top = x + width - wide - margin, y + height - high - margin
    atlas.draw(canvas, figure, left, top, ink, paper, is_dim)
