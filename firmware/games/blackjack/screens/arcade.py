"""What the arcade adds to the table: seven-segment digits, and three lamps."""

from micropython import const

from firmware.games.blackjack.table import RESULT
from firmware.money import CREDIT
from firmware.ui import theme
from firmware.ui.screen import LEFT, MIDDLE

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from framebuf import FrameBuffer

    from firmware.games.blackjack.table import Table
    from firmware.ui.screen import Screen

_SEGMENTS = b"\x3f\x06\x5b\x4f\x66\x6d\x7d\x07\x7f\x6f"  # For 0 to 9; bit 0 is the top bar.
_LIT = theme.rgb(0xFF5030)
_UNLIT = theme.rgb(0x281818)


def top_line(screen: "Screen", table: "Table", purse: int) -> int:
    """The credits and the lamps. Returns the y below them."""
    outcome = "WIN" if table.net > 0 else "LOSE" if table.net else "TIE"
    bottom: int = screen.region(
        _top_line, purse // CREDIT, outcome if table.phase == RESULT else ""
    )
    return bottom


def _top_line(screen: "Screen", credits: int, lit: str) -> int:
    layout = screen.layout
    height, pitch = 15 if layout.size < 320 else 24, layout.caption.measure("LOSE") + 2 * layout.gap
    x = layout.width - 3 * pitch
    readout(screen, (0, 0, x, height), "CREDITS", str(credits), places=4)
    for name in "WIN", "TIE", "LOSE":
        is_lit = name == lit
        screen.panel(x + 1, 0, pitch - 1, height, theme.GOLD if is_lit else theme.DARK)
        colour = theme.BLACK if is_lit else theme.LINE
        screen.text(x + 1, 0, pitch - 1, name, layout.caption, colour, MIDDLE, height)
        if not is_lit:
            screen.words.pop()  # A lamp that is out says nothing.
        x += pitch
    return height + layout.gap // 2


def readout(
    screen: "Screen",
    place: "tuple[int, int, int, int]",
    name: str,
    total: str,
    _colour: int = 0,
    places: int = 2,
) -> None:
    """A named number. The name stands above it, or else beside it if there is room."""
    x, y, width, height = place
    font = screen.layout.caption
    screen.panel(x, y, width, height, theme.BLACK)
    is_above = height >= font.height + 13
    if is_above:
        screen.text(x, y, width, name, font, theme.MUTED, MIDDLE)
        y, height = y + font.height - 2, height - font.height + 1
    size = min((width - 4) // places, height * 3 // 5) * places
    if is_above:
        x += (width - size) // 2
    else:
        if font.measure(name) + size + 7 <= width:
            screen.text(x + 3, y, width, name, font, theme.MUTED, LEFT, height)
        else:
            screen.words.append(name)
        x += width - size - 3
    number = int(total.split("/")[-1] or "0")  # Of a soft hand's two totals, the higher.
    screen.add(x, y + 2, size, height - 4, _paint_digits, number, places)
    screen.words.append(str(number))


def _paint_digits(
    canvas: "FrameBuffer", x: int, y: int, width: int, height: int, number: int, places: int
) -> None:
    pitch, bar = width // places, max(1, height // 8)
    across, down = pitch - 2 * bar - 2, (height - 3 * bar) // 2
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
                x + width - (place + 1) * pitch + 1 + dx,
                y + dy,
                across if is_level else bar,
                bar if is_level else down,
                _LIT if mask & 1 else _UNLIT,
            )
            mask >>= 1
