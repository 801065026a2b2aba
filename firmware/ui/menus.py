"""A list to choose from. TOP and BOTTOM move, CENTER chooses, and holding TOP goes back."""

from firmware.inputs import CENTER, HOLD_TOP, direction
from firmware.ui.screen import BACK, RIGHT, Layout, Screen
from firmware.ui.theme import BLACK, GOLD, MUTED, WHITE
from firmware.ui.widgets import below_heading, heading

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Awaitable, Callable, Sequence
    from typing import Any, TypeAlias

    from firmware.shell.context import Context

    # The name of a module to open, or a function, plain or async. True from one closes the menu.
    Action: TypeAlias = str | Callable[[], Awaitable[bool | str | None] | bool | str | None]
    # A label, its value, a note that shows while the cursor is on it, and what choosing it does.
    Entry: TypeAlias = tuple[str, str, str, Action]


async def choose(
    context: "Context", title: str, entries: "Callable[[], Sequence[Entry]]"
) -> "bool | str":
    """Returns False if the player went back. `entries` is called again after every press."""
    count = cursor = 0
    action: Action = ""

    def view() -> Screen:
        nonlocal count, cursor, action
        listed = entries()
        count = len(listed)
        cursor = min(context.cursors.get(title, 0), count - 1)
        action = listed[cursor][3]
        return _screen(context.layout, title, listed, cursor)

    while True:
        event = await context.ask(view)
        if event == HOLD_TOP:
            return False
        context.cursors[title] = (cursor + direction(event)) % count
        if event == CENTER:
            outcome = action if isinstance(action, str) else action()
            if not (outcome is None or isinstance(outcome, (bool, str))):
                outcome = await outcome
            if outcome:
                return outcome


def next_choice(current: "Any", choices: "Sequence[Any]") -> "Any":
    """For a setting that steps through its values: the one after `current`, or else the first."""
    return choices[(choices.index(current) + 1) % len(choices)]


def _screen(layout: Layout, title: str, entries: "Sequence[Entry]", cursor: int) -> Screen:
    normal, gap = layout.normal, layout.gap
    across = layout.labels == "bottom"
    screen = Screen(layout, "MENU", ("Up", "Choose", "Down"), BACK)
    screen.notes = {
        "items": [entry[0] for entry in entries],
        # The notes of a longer list would make a log line too large for the heap.
        "hints": [entry[2] for entry in entries if len(entries) <= 7],
        "cursor": cursor,
    }
    note_y = layout.height - (2 if across or layout.width > 160 else 3) * layout.small.height
    row_height = normal.height + gap + (1 if layout.width < 160 else 0)
    rows = (note_y - below_heading(layout)) // row_height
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
