"""The fonts and spaces that suit a panel's size, and the side that its buttons are on."""

from firmware.ui.font import Font


class Layout:
    """A screen draws in the body, which is the panel less the header and the buttons' labels."""

    def __init__(
        self, panel_width: int, panel_height: int, labels: str, has_bottom_hold: bool
    ) -> None:
        if panel_width >= 320 and panel_height >= 240:
            small, normal, large, suits, gap = "7x13", "9x15", "10x20", "suits-17", 4
        elif panel_width >= 240 and panel_height >= 135:
            small, normal, large, suits, gap = "6x10", "7x13", "9x15B", "suits-11", 2
        else:
            small, normal, large, suits, gap = "5x8", "6x10", "7x13B", "suits-9", 2
        self.small = Font(small)
        self.normal = Font(normal, self.small)
        self.large = Font(large, self.normal)
        self.suits = Font(suits)
        self.gap = gap  # The space to leave between things.
        self.panel_size = panel_width, panel_height
        self.labels = labels  # "left", "right" or "bottom".
        self.has_bottom_hold = has_bottom_hold

        top = self.normal.height + 2 * gap
        self.width = panel_width - 2 * gap  # These two are the body's.
        self.height = panel_height - top - gap
        # The rail is the strip that holds the labels.
        if labels == "bottom":
            self.rail = self.normal.height + self.small.height + 2 * gap - 2
            self.height -= self.rail
        else:
            self.rail = len("Player") * self.normal.width + 2 * gap - 2
            self.width -= self.rail
        self.origin = (gap + self.rail if labels == "left" else gap), top  # The body's corner.
