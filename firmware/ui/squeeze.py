"""An enlarged card that bends back from its near edge: pips show first, and its index last."""

from micropython import const

from firmware.ui import catalog, theme
from firmware.ui.cards import card_name, paint_lattice

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from framebuf import FrameBuffer

    from firmware.ui.atlas import Atlas
    from firmware.ui.screen import Layout, Screen

_JACK = 10
_SIZES = {160: (62, 86), 240: (74, 104), 320: (104, 144)}
_STRIP_ROWS = 24
# The rows of the crease: the shadow on the back, and then the face as it curves up into the light.
_FOLD = [theme.rgb(rgb) for rgb in (0x101C50, 0x080C28, 0x9098A0, 0xB8BEC4, 0xD8DCE0, 0xF0F2F4)]

# For the ace to the ten: the rows with a pip at each side, and the rows with one in the middle.
# Rows run from 0 at the top to 12 at the bottom.
_PIP_ROWS = (
    ((), (6,)),
    ((), (0, 12)),
    ((), (0, 6, 12)),
    ((0, 12), ()),
    ((0, 12), (6,)),
    ((0, 6, 12), ()),
    ((0, 6, 12), (3,)),
    ((0, 6, 12), (3, 9)),
    ((0, 4, 8, 12), (6,)),
    ((0, 4, 8, 12), (2, 10)),
)


def squeeze_size(layout: "Layout") -> "tuple[int, int]":
    width, height = _SIZES[layout.size]
    return width, min(height, layout.height)


def squeezed_card(screen: "Screen", x: int, y: int, face: int, percent: int) -> None:
    """`percent` of it is uncovered. Only at 100 does the index show, and is the card logged."""
    width, height = squeeze_size(screen.layout)
    atlas, bottom = screen.layout.atlas, y + height
    screen.panel(x, y, width, height, theme.WHITE, 1 + height // 20)
    if percent > 0:
        screen.add(x, y, width, height, _paint_face, atlas, face, percent >= 100)
    if percent >= 100:
        screen.words.append(card_name(face))
        return

    # The back lies over the face in strips, so that a step redraws only the strip at the fold.
    border = 1 + width // 24
    fold = bottom - border - (height - 2 * border) * percent // 100
    strip = atlas.find(catalog.LATTICE)[1]
    strip *= _STRIP_ROWS // strip  # Whole repeats of the pattern, so that the strips join up.
    for top in range(y + border, fold, strip):
        screen.add(
            x + border, top, width - 2 * border, min(strip, fold - top), paint_lattice, atlas
        )
    if percent > 0:
        screen.add(x, min(fold - 2, bottom - border - len(_FOLD)), width, len(_FOLD), _paint_fold)


def _paint_fold(canvas: "FrameBuffer", x: int, y: int, width: int, _height: int) -> None:
    for row, colour in enumerate(_FOLD):
        canvas.hline(x, y + row, width, colour)


def _paint_face(
    canvas: "FrameBuffer",
    x: int,
    y: int,
    width: int,
    height: int,
    atlas: "Atlas",
    face: int,
    has_index: bool,
) -> None:
    suit, rank = divmod(face, 13)
    ink = theme.RED if suit % 2 else theme.BLACK
    if rank >= _JACK:
        court = catalog.COURTS + 18 + 3 * (suit % 2) + rank - _JACK
        wide, high, _ = atlas.find(court)
        atlas.draw(
            canvas, court, x + (width - wide) // 2, y + (height - high) // 2, ink, theme.WHITE
        )
    else:
        size = atlas.find(catalog.SQUEEZE_PIPS)[0]
        middle, spread, margin = x + (width - size) // 2, width * 3 // 16, height // 8
        side_rows, middle_rows = _PIP_ROWS[rank]
        for left, rows in (
            (middle - spread, side_rows),
            (middle, middle_rows),
            (middle + spread, side_rows),
        ):
            for row in rows:
                top = margin + (height - 2 * margin - size) * row // 12
                if y + top > -size:  # Otherwise it is above this tile.
                    pip = catalog.SQUEEZE_PIPS + (4 if row > 6 else 0) + suit
                    atlas.draw(canvas, pip, left, y + top, ink, theme.WHITE)

    if not has_index:
        return
    step = (width - 40) // 16  # Among the indices' sizes, of 7, 9, 11 pixels and so on.
    atlas.draw(canvas, catalog.INDICES + 13 * step + rank, x + 2, y + 4, ink, theme.WHITE)
    pip = catalog.PIPS + 4 * (step // 2) + suit
    atlas.draw(canvas, pip, x + 3 + step - step // 2, y + 14 + 2 * step, ink, theme.WHITE)
