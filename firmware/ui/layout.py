"""The type and spaces that suit a panel's size, and the side that its buttons are on."""

from micropython import const

from firmware.ui.atlas import Atlas, Typeface

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from firmware.ui.screen import Region


class Layout:
    """A screen draws in the body, which is the panel less the header and the buttons' labels.

    Outside games rely on the body's size, so it may grow but must never shrink.
    """

    center_is_both = False  # Whether CENTER is the other two buttons pressed together.
    has_touch = False  # Whether to draw what only a finger can use.
    keeps_targets = False  # Only a finger or the event log has a use for them.

    def __init__(
        self, panel_width: int, panel_height: int, labels: str, has_bottom_hold: bool
    ) -> None:
        # The rail is the strip that holds the labels, at the side or along the bottom.
        if panel_width >= 320 and panel_height >= 240:
            size, gap, header, top, side_rail, bottom_rail = 320, 4, 21, 24, 60, 32
        elif panel_width >= 240 and panel_height >= 135:
            size, gap, header, top, side_rail, bottom_rail = 240, 2, 16, 17, 44, 27
        else:
            size, gap, header, top, side_rail, bottom_rail = 160, 2, 13, 14, 38, 22
        self.size = size  # Which of the three arrangements this panel gets.
        self.gap = gap  # The space to leave between things.
        self.radius = size // 50  # Of a panel's corners.
        self.header = header  # Its height.
        self.panel_size = panel_width, panel_height
        self.labels = labels  # "left", "right" or "bottom".
        self.has_bottom_hold = has_bottom_hold

        self.width = panel_width - 2 * gap  # This and `height` are the body's.
        if labels == "bottom":
            self.rail = bottom_rail
            self.height = panel_height - top - bottom_rail - gap + 2
        else:
            self.rail = side_rail
            self.width -= side_rail
            self.height = panel_height - top - min(gap, 3)
        self.origin = (gap + self.rail if labels == "left" else gap), top  # The body's corner.

        self.regions: dict[object, Region] = {}  # Those of the screen on show: see `Screen.region`.

        atlas = self.atlas = Atlas(size)
        self.caption = Typeface(atlas, 0, None)
        self.body = Typeface(atlas, 1, self.caption)
        self.strong = Typeface(atlas, 2, self.body)
        self.title = Typeface(atlas, 3, self.strong)
        self.headline = Typeface(atlas, 4, self.title)
