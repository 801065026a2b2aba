"""Things on a card table, sized for the fixed-width fonts. `pieces` has the smooth ones."""

from micropython import const

from firmware.ui import cards
from firmware.ui.cards import card_name as card_name
from firmware.ui.screen import LEFT, MIDDLE, RIGHT
from firmware.ui.theme import DARK, GOLD, WHITE

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from firmware.ui.screen import Layout, Screen


def card_size(layout: "Layout") -> "tuple[int, int]":
    """Six cards of this size fit across the body."""
    height = layout.height * 24 // 100
    return min((layout.width // 2 - 2 * layout.gap) // 3, height * 5 // 6), height


def playing_card(
    screen: "Screen", x: int, y: int, width: int, height: int, card: "int | None"
) -> None:
    """Face down if `card` is None."""
    cards.card(screen, x, y, width, height, card)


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
