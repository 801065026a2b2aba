"""The arcade's table: seven-segment digits, and three lamps."""

from firmware.games.blackjack.hand import value
from firmware.games.blackjack.table import BET, RESULT
from firmware.money import CREDIT
from firmware.ui.screen import MIDDLE
from firmware.ui.theme import BLACK, DARK, FELT, GOLD, MUTED, rgb

TYPE_CHECKING = False
if TYPE_CHECKING:
    from framebuf import FrameBuffer

    from firmware.games.blackjack.card_row import Rectangle
    from firmware.games.blackjack.table import Table
    from firmware.ui.screen import Screen

_SEGMENTS = b"\x3f\x06\x5b\x4f\x66\x6d\x7d\x07\x7f\x6f"  # For 0 to 9; bit 0 is the top bar.
_LIT = rgb(0xFF5030)
_UNLIT = rgb(0x281818)


def furnish(screen: "Screen", table: "Table", row: int, cards: "list[int]") -> "Rectangle":
    """Row 0 brings the top line with it. On BET, that is all there is."""
    layout = screen.layout
    small, width = layout.small, layout.width
    height = (layout.height - 3 * small.height) // 3
    side = 6 * small.width + layout.gap
    if not row:
        purse = table.worth()  # The display changes only at the result.
        _readout(screen, 0, 0, side * 7 // 4, height, "CREDITS", purse // CREDIT, 4)
        if table.phase == BET:
            _readout(screen, width - side, 0, side, height, "BET", table.stake // CREDIT, 2)
            return 0, height, width, 0
        _lamps(screen, table, width - side, side, height // 3)
    y = (row + 1) * height
    _readout(screen, 0, y, side, height, "YOU" if row else "DEALER", value(cards)[0], 2)
    return side + layout.gap, y, width - side - layout.gap, height


def _lamps(screen: "Screen", table: "Table", x: int, width: int, pitch: int) -> None:
    small = screen.layout.small
    lit = (table.net <= 0) + (table.net < 0) if table.phase == RESULT else -1
    for index, name in enumerate(("WIN", "TIE", "LOSE")):
        screen.box(x, index * pitch, width, pitch - 1, GOLD if index == lit else DARK)
        y = index * pitch + (pitch - small.height) // 2
        screen.text(x, y, width, name, small, BLACK if index == lit else FELT, MIDDLE)
        if index != lit:
            screen.words.pop()  # A lamp that is out says nothing.


def _readout(
    screen: "Screen", x: int, y: int, width: int, height: int, name: str, number: int, places: int
) -> None:
    small = screen.layout.small
    screen.box(x, y, width, height - 1, BLACK, 1)
    screen.text(x, y, width, name, small, MUTED, MIDDLE)
    height -= small.height + 3
    size = min(width // places, height * 3 // 4) * places
    screen.add(
        x + (width - size) // 2, y + small.height, size, height, _paint_digits, number, places
    )
    screen.words.append(str(number))


def _paint_digits(
    canvas: "FrameBuffer", x: int, y: int, width: int, height: int, number: int, places: int
) -> None:
    pitch, bar = width // places, max(2, height // 9)
    across, down = pitch - 3 * bar - 1, (height - 3 * bar) // 2
    right, middle = bar + across, bar + down
    for place in range(places):
        mask = _SEGMENTS[number % 10] if number or not place else 0
        number //= 10
        for dx, dy, is_level in (
            (bar, 0, True),
            (right, bar, False),
            (right, middle + bar, False),
            (bar, 2 * middle, True),
            (0, middle + bar, False),
            (0, bar, False),
            (bar, middle, True),
        ):
            canvas.fill_rect(
                x + width - (place + 1) * pitch + bar + dx,
                y + dy,
                across if is_level else bar,
                bar if is_level else down,
                _LIT if mask & 1 else _UNLIT,
            )
            mask >>= 1
