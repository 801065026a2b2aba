"""Pages to turn. TOP and BOTTOM turn them, and CENTER leaves."""

from micropython import const

from firmware.inputs import CENTER, HOLD_TOP, direction
from firmware.ui.screen import BACK, Layout, Screen, below_heading, heading
from firmware.ui.theme import GOLD, WHITE

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator, Sequence
    from typing import TypeAlias

    from firmware.shell.context import Context
    from firmware.ui.atlas import Typeface

    # A height, and a function that draws the picture on a screen from a given y down.
    Picture: TypeAlias = tuple[int, Callable[[Screen, int], None]]
    Place: TypeAlias = tuple[int, int]  # Which paragraph, and which of its lines.
    # Its place, its height, the paragraph or picture that it is a part of, and any lines of text.
    Block: TypeAlias = tuple[Place, int, str | Picture, list[str]]


async def turn(
    context: "Context",
    name: str,
    title: str,
    count: "Callable[[], int]",
    draw: "Callable[[Screen, int, int], None]",
) -> None:
    """`draw(screen, y, page)` fills a page from `y` down. `count` is called before each."""
    page = 0

    def view() -> Screen:
        nonlocal page
        pages = count()
        page %= pages
        has_more = pages > 1
        taps = ("Prev", "Done", "Next") if has_more else ("", "Done", "")
        screen = Screen(context.layout, name, taps, BACK)
        draw(screen, heading(screen, title, f"{page + 1}/{pages}" if has_more else ""), page)
        return screen

    while True:
        event = await context.ask(view)
        if event in (CENTER, HOLD_TOP):
            return
        page += direction(event)


async def browse(
    context: "Context", name: str, title: str, paragraphs: "Callable[[], Sequence[str | Picture]]"
) -> None:
    """Pages of text and pictures. A paragraph that starts with "#" is a heading."""
    layout = context.layout
    font = layout.body if layout.size == 320 else layout.caption
    paginated: list[str | Picture] = []
    starts: list[Place] = []  # Where each page begins.

    def count() -> int:
        latest = list(paragraphs())
        if latest != paginated or not starts:  # Measuring is slow, so only new text is measured.
            paginated[:] = latest
            starts[:] = _page_starts(layout, _blocks(layout, font, latest, (0, 0)))
        return len(starts)

    def draw(screen: Screen, y: int, page: int) -> None:
        for place, height, content, lines in _blocks(layout, font, paginated, starts[page]):
            if place in starts[page + 1 :]:
                return
            if isinstance(content, str):
                screen.words.append(content.lstrip("#"))
                colour = GOLD if content.startswith("#") else WHITE
                screen.lines(0, y, layout.width, lines, font, colour, pitch=font.height - 1)
            else:
                content[1](screen, y)
            y += height + layout.gap // 2

    await turn(context, name, title, count, draw)


def _blocks(
    layout: Layout, font: "Typeface", paragraphs: "Sequence[str | Picture]", start: "Place"
) -> "Iterator[Block]":
    """A paragraph is split only if it would not fit on a page with a heading above it."""
    room = layout.height - below_heading(layout) - layout.gap // 2 - 2
    most_lines = max(1, room // (font.height - 1) - 1)
    for index in range(start[0], len(paragraphs)):
        content = paragraphs[index]
        if not isinstance(content, str):
            yield (index, 0), content[0], content, []
            continue
        lines = font.wrap(content.lstrip("#"), layout.width)
        for first in range(start[1] if index == start[0] else 0, len(lines), most_lines):
            part = lines[first : first + most_lines]
            yield (index, first), len(part) * (font.height - 1) + 1, content, part


def _page_starts(layout: Layout, blocks: "Iterator[Block]") -> "list[Place]":
    room, spacing = layout.height - below_heading(layout), layout.gap // 2
    starts = [(0, 0)]
    used = heading_height = 0  # The second is 0 unless the last block was a heading.
    last_place = starts[0]
    for place, height, content, _ in blocks:
        if used and used + height > room:
            # A heading moves to the next page with what it heads, if both fit there.
            used = heading_height if heading_height + height <= room else 0
            starts.append(last_place if used else place)
        used += height + spacing
        is_heading = isinstance(content, str) and content.startswith("#")
        last_place, heading_height = place, height + spacing if is_heading else 0
    return starts
