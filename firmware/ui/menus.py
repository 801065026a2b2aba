"""A list to choose from. TOP and BOTTOM move, CENTER chooses, and holding TOP goes back.

A touch on a row chooses it, and the arrows in the heading show the other rows.
"""

from micropython import const

from firmware.inputs import CENTER, HOLD_TOP, direction
from firmware.ui.screen import BACK, MIDDLE, RIGHT, Layout, Screen, below_heading, heading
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
_CHOOSE = "choose "  # A touch's input is one of these two, and then the number of an entry.
_MOVE_TO = "move to "


async def choose(
    context: "Context", title: str, entries: "Callable[[], Sequence[Entry]]"
) -> "bool | str":
    """Returns False if the player went back. `entries` is called again after every press."""
    count = cursor = 0
    action: Action = ""

    def read_entries() -> "list[list[str]]":
        """Their labels, values and notes. Only one action is kept, since each takes memory."""
        nonlocal count, cursor, action
        listed = list(entries() or _NO_ENTRIES)
        count = len(listed)
        cursor = min(context.cursors.get(title, 0), count - 1)
        action = listed[cursor][3]
        return [[_as_text(entry[part]) for entry in listed] for part in range(3)]

    def view() -> Screen:
        labels, values, notes = read_entries()
        return _screen(context.layout, title, labels, values, notes, cursor)

    while True:
        event = await context.ask(view)
        if event == HOLD_TOP:
            return False
        context.cursors[title] = (cursor + direction(event)) % count
        if event.startswith(_CHOOSE) or event.startswith(_MOVE_TO):
            context.cursors[title] = int(event.split()[-1])
        if event.startswith(_CHOOSE):
            read_entries()  # To find that row's action.
            event = CENTER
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


def _screen(
    layout: Layout,
    title: str,
    labels: "list[str]",
    values: "list[str]",
    notes: "list[str]",
    cursor: int,
) -> Screen:
    screen = Screen(layout, "MENU", ("Up", "Choose", "Down"), BACK)
    screen.notes = {"items": labels, "hints": notes, "cursor": cursor}
    note_y = layout.height - (2 if layout.width > 160 else 3) * layout.caption.height
    room = note_y - below_heading(layout)
    rows = max(1, room // (layout.body.height + layout.gap - 3))
    if len(labels) < rows:
        rows -= 1  # A short list can breathe.
    height, first = room // rows, cursor // rows * rows
    place = f"{cursor + 1}/{len(labels)}" if len(labels) > rows else ""
    y = screen.region(heading, title, "" if layout.has_touch else place)
    if place:
        last = (len(labels) - 1) // rows * rows
        before, after = first - rows if first else last, first + rows if first < last else 0
        screen.region(_arrows, place, before, after)
    shown = tuple(labels[first : first + rows]), tuple(values[first : first + rows])
    screen.region(_rows, y, height, first, *shown)
    # The chosen row is drawn over its plain self, so that a step of the cursor builds only that.
    words, at = screen.words[:], cursor - first
    screen.panel(0, y + at * height, layout.width, height, GOLD)
    _row(screen, y + at * height, height, labels[cursor], values[cursor], BLACK, BLACK)
    screen.words = words
    screen.region(_note, note_y, notes[cursor])
    return screen


def _arrows(screen: Screen, place: str, before: int, after: int) -> None:
    """At the heading's right. They move the cursor to the entries `before` and `after`."""
    layout = screen.layout
    half, height, font = layout.width // 6, below_heading(layout), layout.strong
    x = layout.width - 2 * half
    screen.target(x, 0, half, height, "Previous page", _MOVE_TO + str(before))
    screen.target(x + half, 0, half, height, "Next page", _MOVE_TO + str(after))
    if layout.has_touch:
        screen.text(x, -1, 2 * half, place, layout.caption, MUTED, MIDDLE, font.height)
        screen.lines(x, -1, half, ["<"], font, GOLD)
        screen.lines(x + half, -1, half, [">"], font, GOLD, RIGHT)


def _rows(
    screen: Screen,
    y: int,
    height: int,
    first: int,
    labels: "Sequence[str]",
    values: "Sequence[str]",
) -> None:
    """The entries from the one numbered `first`."""
    for row, label in enumerate(labels):
        _row(screen, y, height, label, values[row], WHITE, GOLD)
        screen.target(0, y, screen.layout.width, height, label, _CHOOSE + str(first + row))
        y += height


def _row(
    screen: Screen, y: int, height: int, label: str, value: str, ink: int, value_ink: int
) -> None:
    layout = screen.layout
    gap, margin = layout.gap, layout.gap + 1
    width = layout.width - 2 * margin
    font = layout.body if layout.body.measure(label + value) + gap <= width else layout.caption
    label_width = width - font.measure(value) - gap if value else width
    screen.text(margin, y, label_width, label, font, ink, height=height)
    screen.text(margin, y, width, value, font, value_ink, RIGHT, height)


def _note(screen: Screen, y: int, text: str) -> None:
    screen.paragraph(0, y, screen.layout.width, text, screen.layout.caption, MUTED)
