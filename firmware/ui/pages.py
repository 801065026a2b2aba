"""Pages to turn. TOP and BOTTOM turn them, and CENTER leaves."""

from firmware.inputs import CENTER, HOLD_TOP, direction
from firmware.ui.screen import BACK, Layout, Screen, wrap
from firmware.ui.theme import GOLD, WHITE
from firmware.ui.widgets import below_heading, heading

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from firmware.shell.context import Context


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
    context: "Context", name: str, title: str, paragraphs: "Callable[[], Sequence[str]]"
) -> None:
    """Pages of text. A paragraph that starts with "#" is a heading."""
    layout = context.layout
    pages: list[list[str]] = []

    def count() -> int:
        pages[:] = _paginate(layout, paragraphs())  # The text may have changed, as Status's does.
        return len(pages)

    def draw(screen: Screen, y: int, page: int) -> None:
        for text in pages[page]:
            colour = GOLD if text.startswith("#") else WHITE
            y = screen.paragraph(0, y, layout.width, text.lstrip("#"), layout.small, colour)
            y += layout.gap

    await turn(context, name, title, count, draw)


def _paginate(layout: Layout, paragraphs: "Sequence[str]") -> "list[list[str]]":
    font = layout.small
    room = layout.height - below_heading(layout)
    all_pages: list[list[str]] = [[]]
    used = last_height = 0
    for text in paragraphs:
        height = len(wrap(text.lstrip("#"), layout.width // font.width)) * font.height
        page = all_pages[-1]
        if page and used + height > room:
            # A heading stays with what it heads.
            is_carried = len(page) > 1 and page[-1].startswith("#")
            all_pages.append([page.pop()] if is_carried else [])
            used = last_height if is_carried else 0
        all_pages[-1].append(text)
        last_height = height + layout.gap
        used += last_height
    return all_pages
