"""What surrounds every screen: the header, and a label beside each button."""

from firmware.ui.screen import MIDDLE, RIGHT, Screen, wrap
from firmware.ui.theme import ALERT, DARK, FELT, GOLD, MUTED, WHITE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.ui.screen import Labels, Layout

FETCHING = "+"
TROUBLE = "!"


def header(layout: "Layout", title: str, source: str, sign: str, percent_left: int) -> Screen:
    """The felt, and over it the title, a sign, where the shoe is from and how much is left."""
    screen = whole_panel(layout)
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
    return screen


def rail(layout: "Layout", taps: "Labels", holds: "Labels") -> Screen:
    screen = whole_panel(layout)
    panel_width, panel_height = layout.panel_size
    header_height = layout.normal.height + layout.gap
    normal, small = layout.normal, layout.small
    for index in range(3):
        if layout.labels == "bottom":
            width, height = panel_width // 3 - 1, layout.rail
            x, y = (panel_width - width) * index // 2, panel_height - height
        else:
            span = panel_height - header_height
            width, height = layout.rail, span * (index + 1) // 3 - span * index // 3 - 1
            x = 0 if layout.labels == "left" else panel_width - width
            y = header_height + span * index // 3 + 1
        screen.box(x, y, width, height, DARK)
        tap, hold = taps[index], holds[index] and "hold: " + holds[index]
        hold_height = len(wrap(hold, width // small.width)) * small.height
        font = normal
        if len(wrap(tap, width // font.width)) * font.height + hold_height > height:
            font = small
        y += (height - len(wrap(tap, width // font.width)) * font.height - hold_height) // 2
        y = screen.paragraph(x, y, width, tap, font, WHITE, MIDDLE)
        screen.paragraph(x, y, width, hold, small, MUTED, MIDDLE)
    return screen


def whole_panel(layout: "Layout", name: str = "") -> Screen:
    """A screen that is measured from the panel's corner, not the body's."""
    screen = Screen(layout, name)
    screen.origin = 0, 0
    screen.bottom = layout.panel_size[1]
    return screen
