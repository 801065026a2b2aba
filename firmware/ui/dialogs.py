"""Menus and pages of text. Each is a coroutine that returns when the player is done with it."""

from firmware.inputs import BOTTOM, CENTER, HOLD_TOP, TOP
from firmware.ui.screen import MENU, RIGHT, Screen, wrap
from firmware.ui.theme import BLACK, GOLD, MUTED, WHITE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Awaitable, Callable, Sequence
    from typing import TypeAlias

    from firmware.shell.context import Context
    from firmware.ui.screen import Layout

    # Returning None keeps the menu open. An input closes it, and goes to the game.
    Action: TypeAlias = Callable[[], Awaitable[str | None] | str | None]
    # A label, its value, a note that shows while the cursor is on it, and what choosing it does.
    Entry: TypeAlias = tuple[str, str, str, Action]

BACK = ("Back", "", "")


async def menu(
    context: "Context", title: str, entries: "Callable[[], Sequence[Entry]]"
) -> "str | None":
    """`entries` is called after every choice, so values stay current. None means "back"."""
    while True:
        listed = entries()
        cursor = min(context.cursors.get(title, 0), len(listed) - 1)
        event = await context.ask(_menu_screen(context.layout, title, listed, cursor))
        if event == HOLD_TOP:
            return None
        context.cursors[title] = (cursor + (event == BOTTOM) - (event == TOP)) % len(listed)
        if event == CENTER:
            outcome = listed[cursor][3]()
            if not (outcome is None or isinstance(outcome, str)):
                outcome = await outcome
            if outcome:
                return outcome


async def pages(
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


def heading(screen: Screen, title: str, aside: str = "") -> int:
    """Returns the y below it."""
    layout = screen.layout
    room = layout.width - len(aside) * layout.small.width
    screen.text(0, 0, room, title, layout.normal, GOLD)
    screen.text(
        0,
        (layout.normal.height - layout.small.height) // 2,
        layout.width,
        aside,
        layout.small,
        MUTED,
        RIGHT,
    )
    screen.box(0, layout.normal.height, layout.width, 1, GOLD)
    return _below_heading(layout)


def _below_heading(layout: "Layout") -> int:
    return layout.normal.height + 1 + layout.gap


def _menu_screen(layout: "Layout", title: str, entries: "Sequence[Entry]", cursor: int) -> Screen:
    normal, gap = layout.normal, layout.gap
    across = layout.labels == "bottom"
    screen = Screen(layout, "MENU", ("Up", "Choose", "Down"), BACK)
    screen.notes = {
        "items": [entry[0] for entry in entries],
        "hints": [entry[2] for entry in entries],
        "cursor": cursor,
    }
    note_y = layout.height - (2 if across or layout.width > 160 else 3) * layout.small.height
    row_height = normal.height + gap + (1 if layout.width < 160 else 0)
    rows = (note_y - _below_heading(layout)) // row_height
    first = cursor // rows * rows
    y = heading(screen, title, f"{cursor + 1}/{len(entries)}" if len(entries) > rows else "")
    room = layout.width - 2 * gap
    for index in range(first, min(first + rows, len(entries))):
        label, value = entries[index][:2]
        is_chosen = index == cursor
        if is_chosen:
            screen.box(0, y, layout.width, row_height, GOLD, 1)
        text_y = y + (row_height - normal.height + 1) // 2
        label_room = room - len(value) * normal.width - bool(value) * gap
        screen.text(gap, text_y, label_room, label, normal, BLACK if is_chosen else WHITE)
        screen.text(gap, text_y, room, value, normal, BLACK if is_chosen else GOLD, RIGHT)
        y += row_height
    screen.paragraph(0, note_y, layout.width, entries[cursor][2], layout.small, MUTED)
    return screen


def _paginate(layout: "Layout", paragraphs: "Sequence[str]") -> "list[list[str]]":
    font = layout.small
    room = layout.height - _below_heading(layout)
    all_pages: list[list[str]] = [[]]
    used = 0
    for text in paragraphs:
        height = len(wrap(text.lstrip("#"), layout.width // font.width)) * font.height
        page = all_pages[-1]
        if page and used + height > room:
            # A heading stays with what it heads.
            all_pages.append([page.pop()] if page[-1].startswith("#") else [])
            used = len(all_pages[-1]) * (font.height + layout.gap)
        all_pages[-1].append(text)
        used += height + layout.gap
    return all_pages
