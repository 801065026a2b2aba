"""The pictures in Help. Each is drawn from `y` down, and returns the y below it."""

from micropython import const

from firmware.games.baccarat.rules import burn_count
from firmware.ui import cards, marks, theme
from firmware.ui.marks import BEAD, DISC, IN_BLUE, IN_GREEN, IN_RED, SLASH

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from firmware.ui.screen import Screen

_SEVEN_OF_SPADES, _EIGHT_OF_HEARTS = 6, 46
_KEYS = {
    "marks": (
        ([IN_RED + marks.TIED, IN_BLUE + marks.TIED], "A tie followed"),
        ([IN_RED + marks.RED_DOT, IN_RED + marks.BLUE_DOT], "A dot is a pair"),
        ([BEAD + IN_RED, BEAD + IN_BLUE, BEAD + IN_GREEN], "Bead plate"),
    ),
    "patterns": (
        ([IN_RED, IN_RED, IN_BLUE], "Big eye boy"),
        ([DISC + IN_RED, DISC + IN_BLUE, DISC + IN_RED], "Small road"),
        ([SLASH + IN_BLUE, SLASH + IN_RED, SLASH + IN_RED], "Cockroach pig"),
    ),
}


def draw(screen: "Screen", y: int, topic: str, first_card: int) -> int:
    """`first_card` is that of the shoe in play."""
    if topic == "the game":
        return _cards(screen, y, _SEVEN_OF_SPADES, [_EIGHT_OF_HEARTS], "15 counts as 5")
    if topic == "the shoe":
        burnt = burn_count(first_card)
        return _cards(screen, y, first_card, [None] * burnt, f"{burnt} burnt")
    if topic == "big road":
        columns = [IN_RED, IN_RED, IN_RED] + [IN_BLUE, 0, 0] + [IN_RED, 0, 0] + [IN_BLUE, IN_BLUE]
        return _marks(screen, y, 3, columns, "Red is Banker")
    for cells, label in _KEYS[topic]:
        y = _marks(screen, y, 1, cells, label) + screen.layout.gap // 2
    return y


def _cards(screen: "Screen", y: int, first: int, rest: "list[int | None]", label: str) -> int:
    layout = screen.layout
    width, height = (46, 62) if layout.size == 320 else (19, 28)
    step = width + layout.gap
    right = min((1 + len(rest)) * step, layout.width * 3 // 5)
    cards.card(screen, 0, y, width, height, first)
    cards.fan(screen, step, y, right - step, width, height, rest)
    return _label(screen, right, y, height, label)


def _marks(screen: "Screen", y: int, rows: int, cells: "list[int]", label: str) -> int:
    cell = 21 if screen.layout.size == 320 else screen.layout.caption.height - 1
    columns = (len(cells) + rows - 1) // rows
    marks.grid(screen, 0, y, columns, rows, cell, bytes(cells))
    return _label(screen, columns * cell + 1, y, rows * cell + 1, label)


def _label(screen: "Screen", x: int, y: int, height: int, text: str) -> int:
    layout = screen.layout
    x += 2 * layout.gap
    screen.text(x, y, layout.width - x, text, layout.body, theme.GOLD, height=height)
    return y + height
