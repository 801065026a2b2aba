"""A picture that shows what is wrong with a panel's settings, and whether the buttons work."""

from micropython import const

from firmware.inputs import HOLD_TOP, TAPS
from firmware.shell.console import deadline_in
from firmware.ui import chrome
from firmware.ui.screen import MIDDLE, Screen
from firmware.ui.theme import GOLD, WHITE, rgb

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from firmware.shell.context import Context
    from firmware.ui.screen import Layout

_REDRAW_MS = const(50)
_COLOURS = (("Red", 0xFF0000), ("Green", 0x00FF00), ("Blue", 0x0000FF), ("White", 0xFFFFFF))


async def show(context: "Context") -> None:
    device = context.device
    console = device.console
    while True:
        down = [button.is_down for button in console.buttons.each]
        console.show(_screen(console.layout, device.config["board"], down))
        if await console.next_input(deadline_in(_REDRAW_MS), is_ready=True) == HOLD_TOP:
            return


def _screen(layout: "Layout", board: str, down: "list[bool]") -> Screen:
    screen = chrome.whole_panel(layout, "TEST")
    panel_width, panel_height = layout.panel_size
    normal, small, gap = layout.strong, layout.caption, layout.gap
    screen.box(0, 0, panel_width, panel_height, WHITE)
    screen.box(1, 1, panel_width - 2, panel_height - 2, 0)
    left, width = 2 * gap, panel_width - 4 * gap
    y = screen.paragraph(left, gap, width, "Test card: this way up", normal, GOLD, MIDDLE)
    y = screen.paragraph(left, y, width, board, small, WHITE, MIDDLE) + gap // 2
    height = panel_height // 3 - 26
    for index, (name, colour) in enumerate(_COLOURS):
        x = left + index * width // 4
        screen.box(x + 1, y, width // 4 - 2, height, rgb(colour))
        screen.text(x, y + height + gap, width // 4, name, normal, WHITE, MIDDLE)
    y += height + normal.height + 2 * gap
    for index, name in enumerate(TAPS):
        x, third = left + index * width // 3, width // 3
        fill = GOLD if down[index] else rgb(0x404040)
        screen.panel(x + 1, y, third - 2, 2 * normal.height + gap, fill)
        ink = 0 if down[index] else WHITE
        screen.text(x, y + gap // 2, third, name.upper(), normal, ink, MIDDLE)
        state = "pressed" if down[index] else "up"
        screen.text(x, y + gap // 2 + normal.height, third, state, normal, ink, MIDDLE)
    y = panel_height - 2 * gap - small.height
    screen.text(left, y, width, "Hold TOP to leave", small, WHITE, MIDDLE)
    return screen
