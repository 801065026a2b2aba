"""A screen is a cheap description of a picture: a list of items, back to front.

An item is `(x, y, width, height, paint, *arguments)`. It is redrawn only when that tuple
changes, so `paint` must draw from its arguments alone, and only inside its rectangle.
"""

from micropython import const

from firmware.ui.atlas import Atlas, Typeface
from firmware.ui.layout import Layout as Layout  # Games import it from here.
from firmware.ui.theme import FELT, GOLD, LINE, MUTED, WHITE

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, TypeAlias

    from framebuf import FrameBuffer

    Item: TypeAlias = tuple[Any, ...]
    # Each has an x, y, width and height on the panel, a name, and a tap. A label has a hold too.
    Targets: TypeAlias = tuple[tuple[Any, ...], ...]
    Labels: TypeAlias = tuple[str, str, str]
    # What a region added to its screen: items, words, notes and targets. Last is what it returned.
    Region: TypeAlias = tuple[tuple[Item, ...], tuple[str, ...], Any, Targets, Any]

LEFT = const(0)
MIDDLE = const(1)
RIGHT = const(2)
MENU = "Menu"  # Where this labels a hold of TOP, the shell opens the menu.

_LARGEST_RADIUS = const(14)
_PLAIN_TYPES = int, str, Atlas, bool, bytes, tuple, list, Typeface, Layout
BACK = ("Back", "", "")  # The holds of a screen that holding TOP leaves.


class Screen:
    """`taps` and `holds` say what TOP, CENTER and BOTTOM do. A screen with no name is a frame of
    an animation, and is not logged."""

    title = ""  # Shown in the header in place of the credits.
    caption = ""  # For the middle of the header. Parts after a " · " go if room is short.
    credits: "int | None" = None  # For the header to show in place of the bankroll.
    ground = FELT  # The colour behind it. A region that is not on the felt sets this first.
    targets: "Targets" = ()  # What can be touched.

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
        self.items: list[Item] = []
        self.words: list[str] = []
        self.notes: dict[str, object] = {}  # More fields for the `screen` event.
        self.origin = (0, 0) if whole_panel else layout.origin
        self.bottom = layout.panel_size[1] if whole_panel else layout.height
        self.regions: dict[object, Region] = {}

    def region(self, draw: "Callable[..., Any]", *state: object) -> "Any":
        """Does what `draw(screen, *state)` does, and returns what that returns.

        If the screen on show has the same region in the same state, its items are used again and
        `draw` is not called. So `draw` must use nothing but `state`, which cannot hold a list.
        """
        key = (draw,) + state
        region = self.layout.regions.get(key)
        if not region:
            part = Screen(self.layout, "")
            part.origin, part.bottom = self.origin, self.bottom
            result = draw(part, *state)
            # Tuples take less memory than lists, and an empty one takes none.
            region = tuple(part.items), tuple(part.words), part.notes or (), part.targets, result
        items, words, notes, targets, result = self.regions[key] = region
        self.items += items
        self.words += words
        self.notes.update(notes)
        if targets:
            self.targets += targets
        return result

    def target(self, x: int, y: int, width: int, height: int, name: str, event: str = "") -> None:
        """A place that can be touched. A tap on it is the input `event`, or else `name`."""
        if self.layout.keeps_targets:
            left, top = self.origin
            self.targets += ((left + x, top + y, width, height, name, event or name),)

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
            if isinstance(part, _PLAIN_TYPES):
                continue
            # A closure, a lambda or any other object could change without the display knowing.
            if type(part) is not type(paint_box) or repr(part).count("<") != 1:
                raise TypeError("add takes plain values and top-level functions")
        left, top = self.origin
        self.items.append((left + x, top + y, width, height, paint) + _copied(arguments))

    def box(self, x: int, y: int, width: int, height: int, colour: int, corner: int = 0) -> None:
        left, top = self.origin
        self.items.append((left + x, top + y, width, height, paint_box, colour, corner))

    def panel(
        self,
        x: int,
        y: int,
        width: int,
        height: int,
        colour: int,
        radius: int = 0,
        border: "int | None" = None,
        thickness: int = 1,
    ) -> None:
        """A box with smooth corners. A large radius makes a pill, and 0 means the layout's."""
        radius = min(radius or self.layout.radius, width // 2, height // 2, _LARGEST_RADIUS)
        if border is not None:
            self.panel(x, y, width, height, border, radius)
            x, y, radius = x + thickness, y + thickness, radius - thickness
            width, height = width - 2 * thickness, height - 2 * thickness
        if radius < 1:
            self.box(x, y, width, height, colour)
            return
        left, top = self.origin
        look = colour, self.colour_at(x, y), radius, self.layout.atlas
        self.items.append((left + x, top + y, width, height, _paint_panel) + look)

    def sprite(self, x: int, y: int, sprite: int, colour: int = WHITE) -> int:
        """One of `firmware.ui.catalog`. Only a mask takes the colour. Returns its width."""
        atlas = self.layout.atlas
        width, height, _ = atlas.find(sprite)
        left, top = self.origin
        look = atlas, sprite, colour, self.colour_at(x + width // 2, y + height // 2)
        self.items.append((left + x, top + y, width, height, _paint_sprite) + look)
        return width

    def colour_at(self, x: int, y: int) -> int:
        """That of the latest box or panel there, or else `ground`. Smooth edges fade into it."""
        x, y = x + self.origin[0], y + self.origin[1]
        for item in reversed(self.items):
            is_ground = item[4] is _paint_panel or item[4] is paint_box
            if is_ground and 0 <= y - item[1] < item[3] and 0 <= x - item[0] < item[2]:
                return item[5]  # type: ignore[no-any-return]
        return self.ground

    def text(
        self,
        x: int,
        y: int,
        width: int,
        text: str,
        font: Typeface,
        colour: int = WHITE,
        align: int = LEFT,
        height: int = 0,
        ground: "int | None" = None,
    ) -> None:
        """One line, in a smaller font if need be. What still does not fit is cut, and logged.

        With a `height`, it stands midway down that. Give `ground` if the text is on something
        that `colour_at` does not know of.
        """
        if text:
            self.words.append(text)
            if height:
                y += (height - font.height + 1) // 2
            self._line(x, y, width, text, font, colour, align, ground)

    def paragraph(
        self,
        x: int,
        y: int,
        width: int,
        text: str,
        font: Typeface,
        colour: int = WHITE,
        align: int = LEFT,
        pitch: int = 0,
    ) -> int:
        """Wrapped text, with lines `pitch` apart if that is given. Returns the y below it."""
        if text:
            self.words.append(text)
        return self.lines(x, y, width, font.wrap(text, width), font, colour, align, pitch)

    def lines(
        self,
        x: int,
        y: int,
        width: int,
        lines: "list[str]",
        font: Typeface,
        colour: int = WHITE,
        align: int = LEFT,
        pitch: int = 0,
    ) -> int:
        """Text that is wrapped already. It is left to the caller to add it to `words`."""
        for line in lines:
            self._line(x, y, width, line, font, colour, align, None)
            y += pitch or font.height
        return y

    def copy(self) -> "Screen":
        """One that looks the same, and can be drawn on without changing this one."""
        copy = Screen(self.layout, self.name, self.taps, self.holds)
        copy.title, copy.caption, copy.credits = self.title, self.caption, self.credits
        copy.items, copy.words, copy.notes = self.items[:], self.words[:], dict(self.notes)
        copy.origin, copy.bottom = self.origin, self.bottom
        copy.regions, copy.targets = dict(self.regions), self.targets
        return copy

    def _line(
        self,
        x: int,
        y: int,
        width: int,
        text: str,
        font: Typeface,
        colour: int,
        align: int,
        ground: "int | None",
    ) -> None:
        size = font.measure(text)
        while size > width and font.smaller:
            y += (font.height - font.smaller.height + 1) // 2
            font = font.smaller
            size = font.measure(text)
        if size > width or y + font.height > self.bottom:
            self.notes["clipped"] = text
            text = text[: font.fit(text, width)]
            size = font.measure(text)
        x += (width - size) * align // 2
        if ground is None:
            ground = self.colour_at(x + size // 2, y + font.height // 2)
        left, top = self.origin
        self.items.append(
            (left + x, top + y, size, font.height, paint_text, font, text, colour, ground)
        )


def _copied(value: "Any") -> "Any":
    """The display compares an item with the last one shown, so no list in it may change later."""
    return type(value)(map(_copied, value)) if type(value) in (tuple, list) else value


def heading(screen: Screen, title: str, aside: str = "") -> int:
    """The top of a menu or a page. Returns the y below it."""
    layout = screen.layout
    height, below = layout.strong.height, below_heading(layout)
    screen.text(0, -1, layout.width - layout.caption.measure(aside), title, layout.strong, GOLD)
    screen.text(0, -1, layout.width, aside, layout.caption, MUTED, RIGHT, height)
    screen.box(0, below - layout.gap, layout.width, 1, LINE)
    return below


def below_heading(layout: Layout) -> int:
    return layout.strong.height + 2 * layout.gap - 4


def paint_box(
    canvas: "FrameBuffer", x: int, y: int, width: int, height: int, colour: int, corner: int
) -> None:
    canvas.rect(x, y + corner, width, height - 2 * corner, colour, True)
    for inset in range(1, corner + 1):
        rise = corner - inset
        canvas.rect(x + inset, y + rise, width - 2 * inset, height - 2 * rise, colour, True)


def paint_text(
    canvas: "FrameBuffer",
    x: int,
    y: int,
    _width: int,
    _height: int,
    font: Typeface,
    text: str,
    colour: int,
    ground: int = FELT,
) -> None:
    font.draw(canvas, x, y, text, colour, ground)


def _paint_sprite(
    canvas: "FrameBuffer",
    x: int,
    y: int,
    _width: int,
    _height: int,
    atlas: Atlas,
    sprite: int,
    colour: int,
    ground: int,
) -> None:
    atlas.draw(canvas, sprite, x, y, colour, ground)


def _paint_panel(
    canvas: "FrameBuffer",
    x: int,
    y: int,
    width: int,
    height: int,
    colour: int,
    ground: int,
    radius: int,
    atlas: Atlas,
) -> None:
    atlas.panel(canvas, x, y, width, height, radius, colour, ground)
