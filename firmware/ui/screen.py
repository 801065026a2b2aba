"""A screen is a cheap description of a picture: a list of items, back to front.

An item is `(x, y, width, height, paint, *arguments)`. It is redrawn only when that tuple's `repr`
changes, so `paint` must draw from its arguments alone, and only inside its rectangle.
"""

from micropython import const

from firmware.ui.font import Font
from firmware.ui.layout import Layout as Layout  # Games import it from here.
from firmware.ui.theme import WHITE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, TypeAlias

    from framebuf import FrameBuffer

    Item: TypeAlias = tuple[Any, ...]
    Labels: TypeAlias = tuple[str, str, str]

LEFT = const(0)
MIDDLE = const(1)
RIGHT = const(2)
MENU = "Menu"  # Where this labels a hold of TOP, the shell opens the menu.
BACK = ("Back", "", "")  # The holds of a screen that holding TOP leaves.


class Screen:
    """`taps` and `holds` say what TOP, CENTER and BOTTOM do. A screen with no name is a frame of
    an animation, and is not logged."""

    def __init__(
        self,
        layout: Layout,
        name: str,
        taps: "Labels" = ("", "", ""),
        holds: "Labels" = (MENU, "", ""),
        whole_panel: bool = False,
    ) -> None:
        """Positions count from the body's corner, or with `whole_panel` from the panel's."""
        self.layout = layout
        self.name = name
        self.taps = taps
        self.holds = holds
        self.title = ""  # Shown in the header in place of the credits.
        self.items: list[Item] = []
        self.words: list[str] = []
        self.notes: dict[str, object] = {}  # More fields for the `screen` event.
        self.origin = (0, 0) if whole_panel else layout.origin
        self.bottom = layout.panel_size[1] if whole_panel else layout.height

    def add(
        self,
        x: int,
        y: int,
        width: int,
        height: int,
        paint: "Callable[..., None]",
        *arguments: object,
    ) -> None:
        for part in (paint,) + arguments:
            # The `repr` of a closure, a lambda or any other object does not say what it holds.
            is_top_level = type(part) is type(wrap) and repr(part).count("<") == 1
            if not (is_top_level or isinstance(part, (int, str, bytes, tuple, list, Font, Layout))):
                raise TypeError("add takes plain values and top-level functions")
        left, top = self.origin
        self.items.append((left + x, top + y, width, height, paint) + arguments)

    def box(self, x: int, y: int, width: int, height: int, colour: int, corner: int = 0) -> None:
        left, top = self.origin
        self.items.append((left + x, top + y, width, height, paint_box, colour, corner))

    def text(
        self,
        x: int,
        y: int,
        width: int,
        text: str,
        font: Font,
        colour: int = WHITE,
        align: int = LEFT,
    ) -> None:
        """One line, in a smaller font if need be. What still does not fit is cut, and logged."""
        if text:
            self.words.append(text)
            self._line(x, y, width, text, font, colour, align)

    def paragraph(
        self,
        x: int,
        y: int,
        width: int,
        text: str,
        font: Font,
        colour: int = WHITE,
        align: int = LEFT,
    ) -> int:
        """Wrapped text. Returns the y below it."""
        if text:
            self.words.append(text)
        for line in wrap(text, width // font.width):
            self._line(x, y, width, line, font, colour, align)
            y += font.height
        return y

    def _line(
        self, x: int, y: int, width: int, text: str, font: Font, colour: int, align: int
    ) -> None:
        length = len(text)
        while length * font.width > width and font.smaller:
            y += (font.height - font.smaller.height + 1) // 2
            font = font.smaller
        if length * font.width > width or y + font.height > self.bottom:
            self.notes["clipped"] = text
            text = text[: width // font.width]
        size = len(text) * font.width
        left, top = self.origin
        x += left + (width - size) * align // 2
        self.items.append((x, top + y, size, font.height, paint_text, font, text, colour))


def wrap(text: str, columns: int) -> "list[str]":
    lines = []
    while len(text) > columns:
        end = text.rfind(" ", 0, columns + 1)
        end = end if end > 0 else columns
        lines.append(text[:end])
        text = text[end:].lstrip()
    if text:
        lines.append(text)
    return lines


def paint_box(
    canvas: "FrameBuffer", x: int, y: int, width: int, height: int, colour: int, corner: int
) -> None:
    for inset in range(corner + 1):
        rise = corner - inset
        canvas.rect(x + inset, y + rise, width - 2 * inset, height - 2 * rise, colour, True)


def paint_text(
    canvas: "FrameBuffer",
    x: int,
    y: int,
    _width: int,
    _height: int,
    font: Font,
    text: str,
    colour: int,
) -> None:
    font.draw(canvas, x, y, text, colour)
