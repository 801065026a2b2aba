"""What surrounds every screen: the header, and a label beside each button."""

from firmware.ui.screen import MIDDLE, RIGHT, Screen, paint_box, wrap
from firmware.ui.theme import ALERT, DARK, FELT, GOLD, MUTED, WHITE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.ui.screen import Item, Layout

FETCHING = "+"
TROUBLE = "!"


def whole_panel(layout: "Layout", name: str) -> Screen:
    """A screen with no header and no labels."""
    return Screen(layout, name, holds=("", "", ""), whole_panel=True)


def framed(
    body: Screen, title: str, sign: str = "", source: str = "", percent_left: int = 0
) -> Screen:
    """The header has the title, a sign, where the shoe is from, and how much is left of it."""
    layout = body.layout
    screen = whole_panel(layout, body.name)
    screen.taps, screen.holds, screen.notes = body.taps, body.holds, body.notes
    if not layout.has_bottom_hold:
        screen.holds = body.holds[0], body.holds[1], ""
    _header(screen, title, sign, source, percent_left)
    screen.items += body.items
    screen.words += body.words
    for button in range(3):
        _label(screen, button)
    return screen


def press_mark(layout: "Layout", button: int) -> "Item":
    """A bar along one edge of a button's label."""
    x, y, width, height = _label_place(layout, button)
    if layout.labels == "bottom":
        return x, y, width, 2, paint_box, GOLD, 0
    return x + (width - 2) * (layout.labels == "right"), y, 2, height, paint_box, GOLD, 0


def _header(screen: Screen, title: str, sign: str, source: str, percent_left: int) -> None:
    layout = screen.layout
    panel_width, panel_height = layout.panel_size
    header_height = layout.normal.height + layout.gap
    small, gap, right = layout.small, layout.gap, panel_width - layout.gap
    screen.box(0, 0, panel_width, panel_height, FELT)
    screen.box(0, 0, panel_width, header_height, DARK)
    y = (header_height - small.height + 1) // 2
    if source:
        width, height = panel_width // 11, small.height - 2
        right -= width
        screen.box(right, y + 1, width, height, MUTED)
        used = (width - 2) * (100 - percent_left) // 100
        screen.box(right + width - 1 - used, y + 2, used, height - 2, DARK)
        right -= gap + len(source) * small.width
        screen.text(right, y, len(source) * small.width, source, small, MUTED)
    right -= small.width + gap + 1
    screen.text(right, y, small.width, sign, small, ALERT if sign == TROUBLE else WHITE, RIGHT)
    if len(title) * small.width > right - gap:
        title = title.split()[-1]  # A fortune leaves no room for the word "Credits".
    screen.text(gap, gap // 2, right - gap, title, layout.normal, GOLD)


def _label(screen: Screen, button: int) -> None:
    font, small = screen.layout.normal, screen.layout.small
    x, y, width, height = _label_place(screen.layout, button)
    screen.box(x, y, width, height, DARK)
    tap, hold = screen.taps[button], screen.holds[button] and "hold: " + screen.holds[button]
    height -= len(wrap(hold, width // small.width)) * small.height
    if len(wrap(tap, width // font.width)) * font.height > height:
        font = small
    y += (height - len(wrap(tap, width // font.width)) * font.height) // 2
    y = screen.paragraph(x, y, width, tap, font, WHITE, MIDDLE)
    screen.paragraph(x, y, width, hold, small, MUTED, MIDDLE)


def _label_place(layout: "Layout", button: int) -> "tuple[int, int, int, int]":
    panel_width, panel_height = layout.panel_size
    if layout.labels == "bottom":
        width = panel_width // 3 - 1
        return (panel_width - width) * button // 2, panel_height - layout.rail, width, layout.rail
    top = layout.normal.height + layout.gap
    start, end = (panel_height - top) * button // 3 + 1, (panel_height - top) * (button + 1) // 3
    x = 0 if layout.labels == "left" else panel_width - layout.rail
    return x, top + start, layout.rail, end - start
