"""The two screens that carry Punto's name: the title, and WAIT."""

from firmware.ui import chrome
from firmware.ui.screen import MIDDLE, Layout, Screen
from firmware.ui.theme import DARK, FELT, GOLD, MUTED, WHITE


def title_screen(layout: Layout) -> Screen:
    """Having no name, it is not logged."""
    screen = chrome.whole_panel(layout, "")
    width, height = layout.panel_size
    screen.box(0, 0, width, height, FELT)
    _logo(screen, height // 2 - layout.headline.height + 4, width)
    return screen


def wait_screen(layout: Layout, step: str, percent: int) -> "tuple[Screen, tuple[int, ...]]":
    """The screen, and the x, y, width and height of its progress bar."""
    screen = Screen(layout, "WAIT", ("", "Skip", ""))
    width, gap = layout.width, layout.gap
    y = _logo(screen, max(0, layout.height - 92) // 5, width) + gap
    y = screen.paragraph(0, y, width, step, layout.body, WHITE, MIDDLE) + gap
    bar = width - 16 * gap
    screen.panel(8 * gap, y, bar, 3 * gap, DARK, width)
    screen.panel(8 * gap, y, bar * (10 + percent) // 110, 3 * gap, GOLD, width)
    hint = "Skip to play with cards shuffled here."
    screen.paragraph(0, y + 4 * gap, width, hint, layout.caption, MUTED, MIDDLE)
    return screen, (8 * gap, y, bar, 3 * gap)


def _logo(screen: Screen, y: int, width: int) -> int:
    """The name over the four suits, in the middle of `width`. Returns the y below it."""
    layout = screen.layout
    y = screen.paragraph(0, y, width, "PUNTO", layout.headline, GOLD, MIDDLE)
    screen.lines(0, y, width, ["\u2660  \u2665  \u2663  \u2666"], layout.strong, WHITE, MIDDLE)
    return y + layout.strong.height
