"""Chooses the fonts and spaces that suit a panel's size, and where its buttons are."""

from firmware.ui.font import Font
from firmware.ui.screen import Layout


def layout_for(panel_width: int, panel_height: int, labels: str) -> Layout:
    layout = Layout()
    if panel_width >= 320 and panel_height >= 240:
        small, normal, large, suits, gap = "7x13", "9x15", "10x20", "suits-17", 4
    elif panel_width >= 240 and panel_height >= 135:
        small, normal, large, suits, gap = "6x10", "7x13", "9x15B", "suits-11", 2
    else:
        small, normal, large, suits, gap = "5x8", "6x10", "7x13B", "suits-9", 2
    layout.small = Font(small)
    layout.normal = Font(normal, layout.small)
    layout.large = Font(large, layout.normal)
    layout.suits = Font(suits)
    layout.gap = gap
    layout.panel_size = panel_width, panel_height
    layout.labels = labels

    top = layout.normal.height + 2 * gap
    layout.width, layout.height = panel_width - 2 * gap, panel_height - top - gap
    if labels == "bottom":
        layout.rail = layout.normal.height + layout.small.height + 2 * gap - 2
        layout.height -= layout.rail
    else:
        layout.rail = 6 * layout.normal.width + 2 * gap - 2  # Room for "Player".
        layout.width -= layout.rail
    layout.origin = gap + layout.rail * (labels == "left"), top
    return layout
