"""Text to read: a short notice, or several pages."""

from firmware.inputs import BOTTOM, CENTER, HOLD_TOP, TOP
from firmware.ui.heading import BACK, below_heading, heading
from firmware.ui.screen import MENU, Layout, Screen, wrap
from firmware.ui.theme import GOLD, WHITE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from firmware.shell.context import Context


async def browse(
    context: "Context", name: str, title: str, paragraphs: "Callable[[], Sequence[str]]"
) -> None:
    """Text to page through. A paragraph that starts with "#" is a heading."""
    layout = context.layout
    page = 0
    while True:
        all_pages = _paginate(layout, paragraphs())
        page %= len(all_pages)
        more = len(all_pages) > 1
        screen = Screen(layout, name, ("Prev" * more, "Done", "Next" * more), BACK)
        y = heading(screen, title, f"{page + 1}/{len(all_pages)}" * more)
        for text in all_pages[page]:
            colour = GOLD if text.startswith("#") else WHITE
            y = screen.paragraph(0, y, layout.width, text.lstrip("#"), layout.small, colour)
            y += layout.gap
        event = await context.ask(screen)
        if event in (CENTER, HOLD_TOP):
            return
        page += (event == BOTTOM) - (event == TOP)


async def notice(
    context: "Context",
    title: str,
    text: str,
    name: str = "NOTICE",
    label: str = "OK",
    has_menu: bool = True,
) -> None:
    """A short message that TOP dismisses."""
    layout = context.layout
    screen = Screen(layout, name, (label, "", ""), (MENU * has_menu, "", ""))
    y = heading(screen, title)
    font = layout.normal
    if y + len(wrap(text, layout.width // font.width)) * font.height > layout.height:
        font = layout.small
    screen.paragraph(0, y, layout.width, text, font)
    while await context.ask(screen) != TOP:
        pass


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
            used = last_height * is_carried
        all_pages[-1].append(text)
        last_height = height + layout.gap
        used += last_height
    return all_pages
