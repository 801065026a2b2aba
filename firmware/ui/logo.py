"""Punto's name over the four suits."""

from firmware.ui import theme
from firmware.ui.screen import MIDDLE, Screen


def logo(screen: Screen, y: int, width: int) -> int:
    """In the middle of `width`. Returns the y below it."""
    layout = screen.layout
    y = screen.paragraph(0, y, width, "PUNTO", layout.headline, theme.GOLD, MIDDLE)
    screen.lines(
        0, y, width, ["\u2660  \u2665  \u2663  \u2666"], layout.strong, theme.WHITE, MIDDLE
    )
    return y + layout.strong.height
