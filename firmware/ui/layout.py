"""The fonts and spaces that suit a panel's size, and where its buttons are."""

from firmware.ui.font import Font


class Layout:
    """A screen draws in the body: `width` by `height`, clear of the header and the labels."""

    def __init__(self, panel_width: int, panel_height: int, labels: str) -> None:
        if panel_width >= 320 and panel_height >= 240:
            fonts, suits, self.gap = ("7x13", "9x15", "10x20"), "suits-17", 4
        elif panel_width >= 240 and panel_height >= 135:
            fonts, suits, self.gap = ("6x10", "7x13", "9x15B"), "suits-11", 2
        else:
            fonts, suits, self.gap = ("5x8", "6x10", "7x13B"), "suits-9", 2
        self.small = Font(fonts[0])
        self.normal = Font(fonts[1], self.small)
        self.large = Font(fonts[2], self.normal)
        self.suits = Font(suits)
        self.panel_width = panel_width
        self.panel_height = panel_height
        self.labels = labels
        self.header = self.normal.height + self.gap
        across = labels == "bottom"
        self.rail = self.gap + (
            self.normal.height + self.small.height if across else 6 * self.normal.width
        )
        self.rail += self.gap - 2
        self.left = self.gap + (self.rail if labels == "left" else 0)
        self.top = self.header + self.gap
        self.width = panel_width - 2 * self.gap - (0 if across else self.rail)
        self.height = panel_height - self.top - self.gap - (self.rail if across else 0)
