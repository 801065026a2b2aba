"""The panel during Wi-Fi set-up."""

from framebuf import FrameBuffer
from micropython import const

from firmware.drivers.hotspot import ADDRESS, Hotspot
from firmware.portal import setup
from firmware.ui import chrome, theme
from firmware.ui.screen import MIDDLE, RIGHT, Layout, Screen

_TITLE = "Set up Wi-Fi"
_DONE = "Done", "Done", "Done"
_NO_LABELS = "", "", ""
_QUIET_SQUARES = const(4)  # A reader needs this much white around the code.
_NARROWEST_COLUMN = const(72)
_WIDE_COLUMN = const(140)
_BANNER_COLOURS = {  # The ground, and the ink.
    setup.GOOD: (theme.GOLD, theme.BLACK),
    setup.BAD: (theme.RED, theme.WHITE),
    setup.PLAIN: (theme.DARK, theme.WHITE),
}


def looking(layout: Layout) -> Screen:
    screen = Screen(layout, "SETUP", _NO_LABELS, _NO_LABELS)
    text = "Looking for networks"
    screen.text(0, 0, layout.width, text, layout.strong, theme.WHITE, MIDDLE, layout.height)
    return chrome.framed(screen, _TITLE)


def invitation(layout: Layout, hotspot: Hotspot, code: "list[bytes]") -> Screen:
    """The code that joins the access point, and the same in words."""
    screen = Screen(layout, "SETUP", _DONE, _NO_LABELS)
    squares = len(code) + 2 * _QUIET_SQUARES
    scale = min(layout.size // 80, layout.height // squares)
    side = squares * scale
    left = side + 2 * layout.gap
    column = layout.width - left
    if column >= _NARROWEST_COLUMN:
        top = (layout.height - side) // 2
        _code(screen, top, scale, code)
        _details_in_a_column(screen, left, top, side, hotspot)
    else:
        _code(screen, 0, scale, code)
        hint = "Scan it with a phone"
        screen.paragraph(left, side // 4, column, hint, layout.caption, theme.WHITE, MIDDLE)
        _details_in_rows(screen, hotspot)
    return chrome.framed(screen, _TITLE)


def outcome(layout: Layout, hotspot: Hotspot, news: str, mood: str) -> Screen:
    """The details stay too, for a phone that has dropped off the access point."""
    screen = Screen(layout, "SETUP", _DONE, _NO_LABELS)
    _banner(screen, layout.height - 3 * layout.body.height - layout.gap, news, mood)
    _details_in_rows(screen, hotspot)
    return chrome.framed(screen, _TITLE)


def failure(layout: Layout, trouble: str) -> Screen:
    screen = Screen(layout, "SETUP", _DONE, _NO_LABELS)
    _banner(screen, layout.height - layout.gap, trouble, setup.BAD)
    return chrome.framed(screen, _TITLE)


def _details(hotspot: Hotspot) -> "tuple[tuple[str, str], ...]":
    return ("Network", hotspot.name), ("Password", hotspot.password), ("Then open", ADDRESS)


def _details_in_a_column(screen: Screen, x: int, y: int, height: int, hotspot: Hotspot) -> None:
    layout = screen.layout
    width = layout.width - x
    font = layout.title if width >= _WIDE_COLUMN else layout.strong
    each = layout.caption.height + font.height - 2
    hint = "Scan, or join:"
    spare = height - 3 * each - layout.body.height
    if spare >= 0:
        screen.text(x, y, width, hint, layout.body)
        y += layout.body.height + spare // 3
    for label, value in _details(hotspot):
        screen.text(x, y, width, label, layout.caption, theme.MUTED)
        screen.text(x, y + layout.caption.height - 2, width, value, font, theme.GOLD)
        y += each + max(0, spare // 3)


def _details_in_rows(screen: Screen, hotspot: Hotspot) -> None:
    """Along the bottom of the body."""
    layout = screen.layout
    height = layout.body.height
    y = layout.height - 3 * height
    for label, value in _details(hotspot):
        used = layout.caption.measure(label) + layout.gap
        screen.text(0, y, used, label, layout.caption, theme.MUTED, height=height)
        screen.text(used, y, layout.width - used, value, layout.body, theme.GOLD, RIGHT)
        y += height


def _banner(screen: Screen, height: int, news: str, mood: str) -> None:
    layout = screen.layout
    ground, ink = _BANNER_COLOURS[mood]
    margin = layout.gap + 1
    width = layout.width - 2 * margin
    headline, detail = news.split(": ", 1)
    heavy = layout.title if layout.size == 320 else layout.strong
    room = height - heavy.height - margin
    font = layout.body
    if len(font.wrap(detail, width)) * font.height > room:
        font = layout.caption
    pitch = font.height - 1
    lines = font.wrap(detail, width)[: room // pitch]  # Only a very wide name can overflow this.

    screen.panel(0, 0, layout.width, height, ground)
    y = (height - heavy.height - len(lines) * pitch) // 2
    screen.text(margin, y, width, headline + ":", heavy, ink, MIDDLE)
    screen.words.append(detail)
    screen.lines(margin, y + heavy.height, width, lines, font, ink, MIDDLE, pitch)


def _code(screen: Screen, y: int, scale: int, code: "list[bytes]") -> None:
    margin = _QUIET_SQUARES * scale
    side = len(code) * scale + 2 * margin
    screen.panel(0, y, side, side, theme.WHITE)
    for index, row in enumerate(code):
        top = y + margin + index * scale
        screen.add(margin, top, len(row) * scale, scale, _paint_row, row)


def _paint_row(canvas: FrameBuffer, x: int, y: int, _width: int, scale: int, row: bytes) -> None:
    for index, is_dark in enumerate(row):
        if is_dark:
            canvas.rect(x + index * scale, y, scale, scale, theme.BLACK, True)
