"""What surrounds every screen: the header, and a label beside each button."""

from micropython import const

from firmware.inputs import HOLD_TOP, HOLDS, TAPS
from firmware.ui import catalog, theme
from firmware.ui.screen import BACK, MENU, MIDDLE, RIGHT, Screen, paint_box

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from framebuf import FrameBuffer

    from firmware.ui.screen import Item, Labels, Layout

CREDITS = "Credits "  # Where a title starts with this, the header shows a coin instead.
FETCHING = "+"
TROUBLE = "!"

_LOW_BATTERY_PERCENT = const(15)
_TOUCHED = theme.rgb(0x40D8FF)  # Nothing else has this colour, so it shows on any target.


def whole_panel(layout: "Layout", name: str) -> Screen:
    """A screen with no header and no labels."""
    return Screen(layout, name, holds=("", "", ""), whole_panel=True)


def framed(
    body: Screen,
    title: str,
    sign: str = "",
    source: str = "",
    cards_left: int = 0,
    battery: "int | None" = None,
) -> Screen:
    """The header has the title, the body's caption, a sign, the shoe and the battery's percentage.

    `source` says where the shoe is from, and is empty if there is none.
    """
    layout = body.layout
    screen = whole_panel(layout, body.name)
    screen.taps, screen.holds, screen.notes = body.taps, body.holds, body.notes
    if not layout.has_bottom_hold:
        screen.holds = body.holds[0], body.holds[1], ""
    right = screen.region(_backdrop, battery)
    if source:
        right = screen.region(_shoe, right, cards_left)
    left = screen.region(_way_out, body.holds[0])
    screen.region(_header_text, left, right, title, body.caption, sign, source)
    screen.targets += body.targets
    screen.items += body.items
    screen.words += body.words
    screen.regions.update(body.regions)
    screen.region(labels, tuple(screen.taps), tuple(screen.holds))
    return screen


def press_mark(layout: "Layout", button: int) -> "Item":
    """A bar along one edge of a button's label."""
    x, y, width, height = label_place(layout, button)
    if layout.labels == "bottom":
        return x, y, width, 2, paint_box, theme.GOLD, 0
    if layout.labels == "right":
        x += width - 2
    return x, y, 2, height, paint_box, theme.GOLD, 0


def touch_marks(x: int, y: int, width: int, height: int) -> "list[Item]":
    """The four edges of a target that a finger is pressing."""
    edges = (x, y, width, 2), (x, y + height - 2, width, 2)
    sides = (x, y + 2, 2, height - 4), (x + width - 2, y + 2, 2, height - 4)
    return [box + (paint_box, _TOUCHED, 0) for box in edges + sides]


def label_place(layout: "Layout", button: int) -> "tuple[int, int, int, int]":
    """The x, y, width and height of a button's label, on the panel."""
    panel_width, panel_height = layout.panel_size
    if layout.labels == "bottom":
        start, end = (panel_width + 1) * button // 3, (panel_width + 1) * (button + 1) // 3 - 1
        return start, panel_height - layout.rail, end - start, layout.rail
    room = panel_height - layout.header
    start, end = room * button // 3 + 1, room * (button + 1) // 3
    x = 0 if layout.labels == "left" else panel_width - layout.rail
    return x, layout.header + start, layout.rail, end - start


def _backdrop(screen: Screen, battery: "int | None") -> int:
    """The felt and the header, with any battery at its right end. Returns the x left of that."""
    layout = screen.layout
    right, height = layout.panel_size
    screen.box(0, 0, right, height, theme.FELT)
    screen.box(0, 0, right, layout.header, theme.DARK)
    if battery is not None:
        width, height = layout.header // 2 - 1, layout.header - 5
        right -= layout.gap + width
        colour = theme.ALERT if battery <= _LOW_BATTERY_PERCENT else theme.MUTED
        screen.box(right + 2, 2, width - 4, 1, colour)
        screen.box(right, 3, width, height, colour)
        screen.box(right + 1, 4, width - 2, (height - 2) * (100 - battery) // 100, theme.DARK)
        screen.words.append(f"Battery {battery}%")
    return right - layout.gap


def _shoe(screen: Screen, right: int, cards_left: int) -> int:
    """Two small cards, and how many the shoe holds. Returns the x left of them."""
    layout = screen.layout
    screen.ground = theme.DARK
    font, room = layout.caption, layout.caption.measure("000")
    height = layout.header * 3 // 5
    width, y = height * 2 // 3 + 1, (layout.header - height) // 2
    x = right - room - width - 3 - layout.gap // 2
    screen.box(x, y - 1, width, height, theme.LINE, 1)
    screen.box(x + 2, y + 1, width, height, theme.PAPER, 1)
    screen.box(x + 1 + width // 2, y + height // 2, 2 + width % 2, 3, theme.RED, width % 2)
    count = str(min(cards_left, 999))
    screen.text(right - room, 0, room, count, font, theme.MUTED, RIGHT, layout.header)
    screen.words.clear()  # A bare number would confuse a screen reader. Status has it in words.
    return x - layout.gap


def labels(screen: Screen, taps: "Labels", holds: "Labels") -> None:
    layout = screen.layout
    for button in range(3):
        tap, hold = taps[button], holds[button] and "hold: " + holds[button]
        how = "both:" if button == 1 and layout.center_is_both and (tap or hold) else ""
        screen.words += [text for text in (how, tap, hold) if text]
        place = label_place(layout, button)
        screen.items.append(place + (_paint_label, layout, how, tap, hold))
        has_hold = button < 2 or layout.has_bottom_hold
        name = tap or TAPS[button]
        screen.targets += (place + (name, TAPS[button], HOLDS[button] if has_hold else ""),)


def _way_out(screen: Screen, hold: str) -> int:
    """A tap on the header's left end opens the menu, or goes back. Returns the x after its sign."""
    layout = screen.layout
    if hold not in (MENU, BACK[0]):
        return layout.gap
    screen.target(0, 0, layout.panel_size[0] // 3, layout.header, hold, HOLD_TOP)
    if not layout.has_touch:
        return layout.gap
    size = layout.header // 2 | 1
    screen.add(layout.gap, (layout.header - size) // 2, size, size, _paint_way_out, hold == MENU)
    return size + 2 * layout.gap + 1


def _paint_way_out(
    canvas: "FrameBuffer", x: int, y: int, size: int, _height: int, is_menu: bool
) -> None:
    """Three bars for the menu, or an arrowhead that points back."""
    for row in range(size):
        if not is_menu:
            canvas.hline(x + abs(row - size // 2), y + row, 3, theme.WHITE)
        elif row % (size // 2) == 0:
            canvas.hline(x, y + row, size, theme.WHITE)


def _header_text(
    screen: Screen, left: int, right: int, title: str, caption: str, sign: str, source: str
) -> None:
    layout = screen.layout
    small, gap = layout.caption, layout.gap
    screen.ground = theme.DARK
    # The sign's room is always kept, so that nothing moves when it comes and goes.
    source_width, sign_width = small.measure(source), layout.strong.measure(FETCHING) + gap
    left = _title(screen, title, left, right - source_width - sign_width) + 2 * gap
    room = right - sign_width - left
    # On a narrow panel the caption may take the place of "online", but never that of "offline".
    caption_room = room if source == "online" else room - source_width
    while small.measure(caption) > caption_room and caption:
        caption = caption.rpartition(" · ")[0]
    caption_width = small.measure(caption)
    if caption and caption_width > room - source_width:
        screen.words.append(source)
    else:
        right -= source_width
        screen.text(right, 0, source_width, source, small, theme.MUTED, height=layout.header)
    right -= sign_width
    colour = theme.ALERT if sign == TROUBLE else theme.WHITE
    screen.text(right, 0, sign_width, sign, layout.strong, colour, MIDDLE, layout.header)
    x = max(left, min((layout.panel_size[0] - caption_width) // 2, right - caption_width))
    screen.text(x, 0, caption_width, caption, small, theme.MUTED, height=layout.header)


def _title(screen: Screen, title: str, x: int, right: int) -> int:
    """Returns the x at which it ends."""
    layout = screen.layout
    shown = title
    if title.startswith(CREDITS):
        x += screen.sprite(x, 2, catalog.COIN) + layout.gap // 2 + 1
        shown = title[len(CREDITS) :]
    elif layout.caption.measure(title) > right - x:
        shown = title = title.split()[-1]
    screen.text(x, -1, right - x, shown, layout.strong, theme.GOLD, height=layout.header)
    screen.words[-1:] = [title]
    return min(right, x + layout.strong.measure(shown))


def _paint_label(
    canvas: "FrameBuffer",
    x: int,
    y: int,
    width: int,
    height: int,
    layout: "Layout",
    how: str,
    tap: str,
    hold: str,
) -> None:
    """Labels seldom change, so they are laid out only when they are painted."""
    canvas.rect(x, y, width, height, theme.DARK, True)
    small = layout.caption
    holds = small.wrap(hold, width - 2)
    hows = small.wrap(how, width) if len(holds) < 2 else []  # A fourth line would not be legible.
    for font in layout.strong, layout.body, small:
        taps = font.wrap(tap, width - 1)
        count = len(hows) + len(taps) + len(holds)
        if " ".join(taps) == tap and count <= height // (small.height - 1):
            break  # No word is broken, and there is room for the lines.
    # Lines close up, into the blank rows above their capitals, as far as the room demands.
    spare = height - len(taps) * font.height - (len(hows) + len(holds)) * small.height
    closer = max(1, -(spare // max(count - 1, 1)))
    y += (spare + (count - 1) * closer) // 2
    parts = (hows, small, theme.GOLD), (taps, font, theme.WHITE), (holds, small, theme.MUTED)
    for lines, face, colour in parts:
        for line in lines:
            face.draw(canvas, x + (width - face.measure(line)) // 2, y, line, colour, theme.DARK)
            y += face.height - closer
