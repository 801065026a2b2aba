"""A list to choose from. TOP and BOTTOM move, CENTER chooses, and holding TOP goes back."""

from micropython import const

from firmware.inputs import CENTER, HOLD_TOP, direction
from firmware.ui.screen import BACK, RIGHT, Layout, Screen, below_heading, heading
from firmware.ui.theme import BLACK, GOLD, MUTED, WHITE

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Awaitable, Callable, Sequence
    from typing import Any, TypeAlias

    from firmware.shell.context import Context

    # The name of a module to open, or a function, plain or async. True from one closes the menu.
    Action: TypeAlias = str | Callable[[], Awaitable[bool | str | None] | bool | str | None]
    # A label, its value, a note that shows while the cursor is on it, and what choosing it does.
    Entry: TypeAlias = tuple[object, object, object, Action]

_NO_ENTRIES = (("Nothing here", "", "", ""),)


async def choose(
    context: "Context", title: str, entries: "Callable[[], Sequence[Entry]]"
) -> "bool | str":
    """Returns False if the player went back. `entries` is called again after every press."""
    count = cursor = 0
    action: Action = ""

    def view() -> Screen:
        nonlocal count, cursor, action
        listed = list(entries() or _NO_ENTRIES)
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
    following = choices.index(current) + 1 if current in choices else 0
    return choices[following % len(choices)]


def _as_text(part: object) -> str:
    """So that a label, a value or a note may be a number."""
    return "" if part is None else str(part)


def _screen(layout: Layout, title: str, entries: "list[Entry]", cursor: int) -> Screen:
    """It empties `entries`, since the heap may not hold a long list beside its screen."""
    body, caption, gap = layout.body, layout.caption, layout.gap
    screen = Screen(layout, "MENU", ("Up", "Choose", "Down"), BACK)
    screen.notes = {
        "items": [_as_text(entry[0]) for entry in entries],
        # The notes of a longer list would make a log line too large for the heap.
        "hints": [_as_text(entry[2]) for entry in entries if len(entries) <= 8],
        "cursor": cursor,
    }
    note_y = layout.height - (2 if layout.width > 160 else 3) * caption.height
    room = note_y - below_heading(layout)
    rows = max(1, room // (body.height + gap - 3))
    if len(entries) < rows:
        rows -= 1  # A short list can breathe.
    row_height = room // rows
    first = cursor // rows * rows
    aside = f"{cursor + 1}/{len(entries)}" if len(entries) > rows else ""
    shown, note = entries[first : first + rows], entries[cursor][2]
    entries.clear()
    y = heading(screen, title, aside)
    margin = gap + 1
    width = layout.width - 2 * margin
    for index, entry in enumerate(shown, first):
        label, value = _as_text(entry[0]), _as_text(entry[1])
        label_colour, value_colour = WHITE, GOLD
        if index == cursor:
            screen.panel(0, y, layout.width, row_height, GOLD)
            label_colour = value_colour = BLACK
        font = body if body.measure(label + value) + gap <= width else caption
        label_width = width - font.measure(value) - gap if value else width
        screen.text(margin, y, label_width, label, font, label_colour, height=row_height)
        screen.text(margin, y, width, value, font, value_colour, RIGHT, row_height)
        y += row_height
    screen.paragraph(0, note_y, layout.width, _as_text(note), caption, MUTED)
    return screen
