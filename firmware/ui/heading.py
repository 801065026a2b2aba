"""The top of a menu or a page."""

from firmware.ui.screen import RIGHT, Layout, Screen
from firmware.ui.theme import GOLD, MUTED

BACK = ("Back", "", "")  # The holds of a screen that holding TOP leaves.


def heading(screen: Screen, title: str, aside: str = "") -> int:
    """Returns the y below it."""
    layout = screen.layout
    normal, small = layout.normal, layout.small
    screen.text(0, 0, layout.width - len(aside) * small.width, title, normal, GOLD)
    screen.text(0, (normal.height - small.height) // 2, layout.width, aside, small, MUTED, RIGHT)
    screen.box(0, normal.height, layout.width, 1, GOLD)
    return below_heading(layout)


def below_heading(layout: Layout) -> int:
    return layout.normal.height + 1 + layout.gap
