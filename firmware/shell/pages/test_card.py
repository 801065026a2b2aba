"""A picture that shows what is wrong with a panel's settings, and whether the buttons work."""

from micropython import const

from firmware.inputs import HOLD_TOP, TAPS
from firmware.shell.console import deadline_in
from firmware.ui import chrome
from firmware.ui.screen import BACK, MIDDLE, Screen
from firmware.ui.theme import GOLD, WHITE, rgb

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from framebuf import FrameBuffer

    from firmware.drivers.buttons import Point
    from firmware.shell.context import Context
    from firmware.ui.screen import Layout

_REDRAW_MS = const(50)
_CROSS_ARM = const(10)
_COLOURS = (("Red", 0xFF0000), ("Green", 0x00FF00), ("Blue", 0x0000FF), ("White", 0xFFFFFF))


async def show(context: "Context") -> None:
    device = context.device
    console = device.console
    touched = None  # It stays on show after the finger has gone, which would hide it.
    while True:
        down = [console.buttons.is_down(tap) for tap in TAPS]
        if finger := console.buttons.finger:
            touched = finger.point or touched
        screen = _screen(console.layout, device.config["board"], down)
        if touched:
            _mark_touch(screen, touched, getattr(console.buttons, "readings", None))
        console.show(screen)
        if await console.next_input(deadline_in(_REDRAW_MS), is_ready=True) == HOLD_TOP:
            return


def _screen(layout: "Layout", board: str, down: "list[bool]") -> Screen:
    screen = chrome.whole_panel(layout, "TEST")
    screen.taps, screen.holds = ("Top", "Center", "Bottom"), BACK
    panel_width, panel_height = layout.panel_size
    normal, small, gap = layout.strong, layout.caption, layout.gap
    screen.box(0, 0, panel_width, panel_height, 0)
    chrome.labels(screen, screen.taps, screen.holds)
    for inset, colour in (1, 0), (0, WHITE):  # A line along each edge, and a dark one inside it.
        screen.add(0, 0, panel_width, panel_height, _paint_border, inset, colour)
    screen.text(0, 1, panel_width, "Test card: this way up", normal, GOLD, MIDDLE)
    (left, y), width = layout.origin, layout.width
    y = screen.paragraph(left, y + 1, width, board, small, WHITE, MIDDLE) + gap // 2
    height = layout.height // 3 - 16
    font = normal if layout.size > 160 else small
    for index, (name, colour) in enumerate(_COLOURS):
        x = left + index * width // 4
        screen.box(x + 1, y, width // 4 - 2, height, rgb(colour))
        screen.text(x, y + height + gap, width // 4, name, font, WHITE, MIDDLE)
    y += height + font.height + 2 * gap
    for index, name in enumerate(TAPS):
        x, third = left + index * width // 3, width // 3
        fill = GOLD if down[index] else rgb(0x404040)
        screen.panel(x + 1, y, third - 2, 2 * font.height + gap, fill)
        ink = 0 if down[index] else WHITE
        screen.text(x, y + gap // 2, third, name.upper(), font, ink, MIDDLE)
        state = "pressed" if down[index] else "up"
        screen.text(x, y + gap // 2 + font.height, third, state, font, ink, MIDDLE)
    return screen


def _mark_touch(screen: Screen, point: "Point", readings: "tuple[int, int] | None") -> None:
    """A cross where the touch was taken to be. Only a real touch screen has `readings`."""
    layout, (x, y) = screen.layout, point
    (left, top), font = layout.origin, layout.caption
    text = f"Touched {x}, {y}"
    if readings and layout.size > 160:
        text += f" (it reads {readings[0]}, {readings[1]})"
    screen.text(left, top + layout.height - font.height - 2, layout.width, text, font, GOLD, MIDDLE)
    for inset, colour in (0, 0), (1, GOLD):  # Its dark edge shows on any colour.
        long, short = 2 * (_CROSS_ARM - inset) + 1, 5 - 2 * inset
        screen.box(x - long // 2, y - short // 2, long, short, colour)
        screen.box(x - short // 2, y - long // 2, short, long, colour)


def _paint_border(
    canvas: "FrameBuffer", x: int, y: int, width: int, height: int, inset: int, colour: int
) -> None:
    canvas.rect(x + inset, y + inset, width - 2 * inset, height - 2 * inset, colour)
