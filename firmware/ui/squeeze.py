"""An enlarged card that bends back from its near edge: pips show first, and its index last."""

from firmware.assets import catalog
from firmware.ui import theme
from firmware.ui.cards import card_name, paint_back

TYPE_CHECKING = False
if TYPE_CHECKING:
    from framebuf import FrameBuffer

    from firmware.ui.atlas import Atlas
    from firmware.ui.screen import Layout, Screen

_JACK = 10
_SIZES = {160: (62, 86), 240: (74, 104), 320: (104, 144)}
_FOLD = theme.rgb(0x101C50)
_FOLD_SHADOW = theme.rgb(0xD4D8DC)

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
    atlas, ground = screen.layout.atlas, screen.colour_at(x, y)
    if percent <= 0:
        screen.add(x, y, width, height, paint_back, atlas, ground)
        return
    covered = max(0, height - height * percent // 100)
    screen.add(x, y, width, height, _paint, atlas, ground, face, covered)
    if not covered:
        screen.words.append(card_name(face))


def _paint(
    canvas: "FrameBuffer",
    x: int,
    y: int,
    width: int,
    height: int,
    atlas: "Atlas",
    ground: int,
    face: int,
    covered: int,
) -> None:
    atlas.panel(canvas, x, y, width, height, 1 + height // 20, theme.WHITE, ground)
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
                if top + size > covered:
                    pip = catalog.SQUEEZE_PIPS + (4 if row > 6 else 0) + suit
                    atlas.draw(canvas, pip, left, y + top, ink, theme.WHITE)

    if covered:
        covered = min(max(covered, 8), height - 4)
        canvas.rect(x, y, width, covered, ground, True)
        paint_back(canvas, x, y, width, covered, atlas, ground)
        fold = min(covered // 2, 2 + width // 24)
        canvas.rect(x, y + covered - fold, width, fold, _FOLD, True)
        canvas.rect(x, y + covered, width, 1, _FOLD_SHADOW, True)
        return
    step = (width - 40) // 16  # Among the indices' sizes, of 7, 9, 11 pixels and so on.
    atlas.draw(canvas, catalog.INDICES + 13 * step + rank, x + 2, y + 4, ink, theme.WHITE)
    pip = catalog.PIPS + 4 * (step // 2) + suit
    atlas.draw(canvas, pip, x + 3 + step - step // 2, y + 14 + 2 * step, ink, theme.WHITE)
