"""A hand of any length as one item: its cards shrink, and wrap, to fit their place."""

from firmware.cards.card import RANKS
from firmware.ui import widgets
from firmware.ui.screen import paint_box
from firmware.ui.theme import BLACK, RED, WHITE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import TypeAlias

    from framebuf import FrameBuffer

    from firmware.ui.screen import Layout, Screen

    Rectangle: TypeAlias = tuple[int, int, int, int]


def card_row(screen: "Screen", place: "Rectangle", cards: "list[int]", face_down: int = 0) -> None:
    """`face_down` more cards follow those that are face up."""
    layout = screen.layout
    x, y, width, height = place
    small, across, rows = layout.small, len(cards) or 1, 1
    narrowest = max(2 * small.width, layout.suits.width + 1)
    while width // across < narrowest and height // (rows + 1) >= small.height:
        rows += 1
        across = (len(cards) + rows - 1) // rows
    rise = min(height // rows, layout.height // 4 + 1)
    pitch = min(width // across, max(rise * 4 // 5, narrowest) + 1)
    screen.add(x, y, across * pitch, rows * rise, _paint_cards, layout, bytes(cards), pitch, rise)
    for index in range(len(cards), len(cards) + face_down):
        widgets.playing_card(screen, x + index * pitch, y, pitch - 1, rise - 1, None)


def _paint_cards(
    canvas: "FrameBuffer",
    left: int,
    top: int,
    width: int,
    _height: int,
    layout: "Layout",
    cards: bytes,
    pitch: int,
    rise: int,
) -> None:
    font, suits = layout.large, layout.suits
    while font.smaller and (pitch <= 2 * font.width or rise < font.height + suits.height):
        font = font.smaller
    margin = layout.gap * (font is layout.large and rise > font.height + suits.height + 4) // 2
    has_suit = pitch > suits.width and rise >= font.height + suits.height - 1
    for index, card in enumerate(cards):
        x, y = left + index * pitch % width, top + index * pitch // width * rise
        wide, high = max(pitch - 1, font.width), max(rise - 1, font.height)
        paint_box(canvas, x, y, wide, high, WHITE, margin)
        colour = RED if card // 13 % 2 else BLACK
        name = RANKS[card % 13].replace("0", "10" if pitch >= 2 * font.width else "T")
        spare_x, spare_y = wide - len(name) * font.width, high - font.height
        if has_suit:
            glyph = chr(ord("!") + card // 13)  # As a font of suits numbers them.
            inset = margin or wide > suits.width
            suits.draw(canvas, x + inset, y + margin + (spare_y >= suits.height - 1), glyph, colour)
            font.draw(canvas, x + max(spare_x - margin, 0), y + spare_y, name, colour)
        else:
            font.draw(canvas, x + (spare_x + 1) // 2, y + (spare_y + 1) // 2, name, colour)
