"""The pieces that screens are made of: headings, cards, tags and banners."""

from firmware.cards.card import RANKS
from firmware.ui.screen import LEFT, MIDDLE, RIGHT, paint_box
from firmware.ui.theme import BLACK, BLUE, DARK, GOLD, MUTED, RED, WHITE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from framebuf import FrameBuffer

    from firmware.ui.screen import Layout, Screen

_SUIT_GLYPHS = '!"#$'  # Spades, diamonds, clubs and hearts, in a font of suits.
CHIP_GLYPH = "%"


def heading(screen: "Screen", title: str, aside: str = "") -> int:
    """The top of a menu or a page. Returns the y below it."""
    layout = screen.layout
    normal, small = layout.normal, layout.small
    screen.text(0, 0, layout.width - len(aside) * small.width, title, normal, GOLD)
    screen.text(0, (normal.height - small.height) // 2, layout.width, aside, small, MUTED, RIGHT)
    screen.box(0, normal.height, layout.width, 1, GOLD)
    return below_heading(layout)


def below_heading(layout: "Layout") -> int:
    return layout.normal.height + 1 + layout.gap


def card_size(layout: "Layout") -> "tuple[int, int]":
    """Six cards of this size fit across the body."""
    height = layout.height * 24 // 100
    return min((layout.width // 2 - 2 * layout.gap) // 3, height * 5 // 6), height


def playing_card(
    screen: "Screen", x: int, y: int, width: int, height: int, card: "int | None"
) -> None:
    """Face down if `card` is None."""
    if card is None:
        screen.add(x, y, width, height, _paint_back)
    else:
        screen.add(x, y, width, height, _paint_face, screen.layout, card)
        screen.words.append(card_name(card))


def card_name(card: int) -> str:
    """Such as "10H"."""
    return _rank_name(card) + "SDCH"[card // 13]


def tag(screen: "Screen", x: int, y: int, width: int, name: str, value: str, colour: int) -> int:
    """A hand's name and its total on a coloured bar. Returns the y below it."""
    normal, large, gap = screen.layout.normal, screen.layout.large, screen.layout.gap
    screen.box(x, y, width, large.height, colour, 1)
    room = width - 2 * gap
    screen.text(
        x + gap,
        y + (large.height - normal.height + 1) // 2,
        room - len(value) * large.width,
        name,
        normal,
    )
    screen.text(x + gap, y, room, value, large, WHITE, RIGHT)
    return y + large.height


def banner(screen: "Screen", y: int, text: str, aside: str = "") -> int:
    """A result, across the body. Returns the y below it."""
    layout = screen.layout
    screen.box(0, y, layout.width, layout.large.height + 2, DARK, 1)
    room = layout.width - 2 * layout.gap
    aside_width = (len(aside) + 1) * layout.small.width if aside else 0
    screen.text(
        layout.gap, y + 1, room - aside_width, text, layout.large, GOLD, LEFT if aside else MIDDLE
    )
    aside_y = y + 2 + (layout.large.height - layout.small.height) // 2
    screen.text(layout.gap, aside_y, room, aside, layout.small, WHITE, RIGHT)
    return y + layout.large.height + 2


def _rank_name(card: int) -> str:
    return "10" if card % 13 == 9 else RANKS[card % 13]


def _paint_face(
    canvas: "FrameBuffer", x: int, y: int, width: int, height: int, layout: "Layout", card: int
) -> None:
    font, suits = layout.large, layout.suits
    paint_box(canvas, x, y, width, height, WHITE, layout.gap // 2)
    colour = RED if card // 13 % 2 else BLACK
    name = _rank_name(card)
    y += (height - font.height - suits.height) // 3
    font.draw(canvas, x + (width - len(name) * font.width + 1) // 2, y, name, colour)
    y += font.height + (height - font.height - suits.height) // 4
    suits.draw(canvas, x + (width - suits.width + 1) // 2, y, _SUIT_GLYPHS[card // 13], colour)


def _paint_back(canvas: "FrameBuffer", x: int, y: int, width: int, height: int) -> None:
    paint_box(canvas, x, y, width, height, WHITE, 1)
    canvas.rect(x + 1, y + 1, width - 2, height - 2, BLUE, True)
    for inset in range(3, min(width, height) // 2, 3):
        canvas.rect(x + inset, y + inset, width - 2 * inset, height - 2 * inset, WHITE)
