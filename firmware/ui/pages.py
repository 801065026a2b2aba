"""Pages to turn. TOP and BOTTOM turn them, and CENTER leaves."""

from firmware.inputs import CENTER, HOLD_TOP, direction
from firmware.ui.screen import BACK, Layout, Screen, below_heading, heading
from firmware.ui.theme import GOLD, WHITE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import TypeAlias

    from firmware.shell.context import Context
    from firmware.ui.atlas import Typeface

    # A height, and a function that draws the picture on a screen from a given y down.
    Picture: TypeAlias = tuple[int, Callable[[Screen, int], None]]
    # A height, the paragraph or picture that it is a part of, and for text that part's lines.
    Block: TypeAlias = tuple[int, str | Picture, list[str]]


async def turn(
    context: "Context",
    name: str,
    title: str,
    count: "Callable[[], int]",
    draw: "Callable[[Screen, int, int], None]",
) -> None:
    """`draw(screen, y, page)` fills a page from `y` down. `count` is called before each."""
    page = 0
    while True:
        pages = count()
        page %= pages
        has_more = pages > 1
        taps = ("Prev", "Done", "Next") if has_more else ("", "Done", "")
        screen = Screen(context.layout, name, taps, BACK)
        draw(screen, heading(screen, title, f"{page + 1}/{pages}" if has_more else ""), page)
        event = await context.ask(screen)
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
    pages: list[list[Block]] = [[]]

    def count() -> int:
        latest = list(paragraphs())
        if latest != paginated:  # Status's text changes. Measuring the same text again is slow.
            paginated[:] = latest
            pages[:] = _paginate(layout, font, latest)
        return len(pages)

    def draw(screen: Screen, y: int, page: int) -> None:
        for height, content, lines in pages[page]:
            if isinstance(content, str):
                screen.words.append(content.lstrip("#"))
                colour = GOLD if _is_heading(content) else WHITE
                screen.lines(0, y, layout.width, lines, font, colour, pitch=font.height - 1)
            else:
                content[1](screen, y)
            y += height + layout.gap // 2

    await turn(context, name, title, count, draw)


def _paginate(
    layout: Layout, font: "Typeface", paragraphs: "Sequence[str | Picture]"
) -> "list[list[Block]]":
    """A paragraph is split only if it would not fit on a page with a heading above it."""
    room, spacing = layout.height - below_heading(layout), layout.gap // 2
    most_lines = max(1, (room - spacing - 2) // (font.height - 1) - 1)
    blocks: list[Block] = []
    for content in paragraphs:
        if not isinstance(content, str):
            blocks.append((content[0], content, []))
            continue
        lines = font.wrap(content.lstrip("#"), layout.width)
        for first in range(0, len(lines), most_lines):
            part = lines[first : first + most_lines]
            blocks.append((len(part) * (font.height - 1) + 1, content, part))

    pages: list[list[Block]] = [[]]
    for block in blocks:
        page = pages[-1]
        if page and sum(each[0] + spacing for each in page) + block[0] > room:
            # A heading moves to the next page with what it heads, if both fit there.
            last_height, last_content, _ = page[-1]
            both_fit = last_height + spacing + block[0] <= room
            pages.append([page.pop()] if _is_heading(last_content) and both_fit else [])
        pages[-1].append(block)
    return pages


def _is_heading(content: "str | Picture") -> bool:
    return isinstance(content, str) and content.startswith("#")
