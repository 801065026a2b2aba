"""What TOP offers in a hand. It works as any menu does, but leaves the cards in view."""

from micropython import const

from firmware.games.blackjack.screens import felt
from firmware.games.blackjack.table import DOUBLE, EXIT, INFO, SPLIT, SURRENDER, VIEW
from firmware.inputs import CENTER, HOLD_TOP, direction
from firmware.ui import theme
from firmware.ui.screen import BACK, MIDDLE

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from firmware.games.blackjack.table import Table
    from firmware.shell.context import Context
    from firmware.ui.screen import Screen

_LABELS = {
    DOUBLE: "Double",
    SPLIT: "Split",
    SURRENDER: "Surrender",
    VIEW: "View value",
    INFO: "Info",
    EXIT: "Exit",
    "": "Back",
}
_NOT_MOVES = [VIEW, INFO, EXIT, ""]


async def ask(context: "Context", table: "Table") -> str:
    wishes = table.moves()[2:] + _NOT_MOVES
    steps = 0

    def view() -> "Screen":
        return _draw(context, table, wishes, steps % len(wishes))

    while steps > -len(wishes):  # Stepping through every choice with TOP closes it.
        event = await context.ask(view)
        if event == CENTER:
            return wishes[steps % len(wishes)]
        if event == HOLD_TOP or event in wishes or event in table.moves():
            return event
        steps += direction(event)
    return ""


def _draw(context: "Context", table: "Table", wishes: "list[str]", cursor: int) -> "Screen":
    """The moves are large blue buttons. The rest are small, in a row of their own below."""
    layout = context.layout
    screen = felt.blank(layout, table, "MENU", ("Prev", "Choose", "Next"))
    screen.holds = BACK
    top = felt.draw(screen, table, None) + 1
    screen.notes.update(items=[_LABELS[wish] for wish in wishes], cursor=cursor)
    low = layout.caption.height + 3
    y, first = layout.height - low, -len(_NOT_MOVES)
    buttons(screen, top, y - top - 3, wishes[:first], wishes[cursor], theme.BLUE)
    buttons(screen, y, low, wishes[first:], wishes[cursor], theme.DARK)
    return screen


def buttons(
    screen: "Screen", y: int, height: int, wishes: "list[str]", chosen: str, colour: int
) -> None:
    """A row across the body, in the largest type that fits."""
    layout, x, labels = screen.layout, 0, "".join([_LABELS[wish] for wish in wishes])
    font = layout.strong if colour == theme.BLUE else layout.caption
    while font.smaller and font.measure(labels) + 5 * len(wishes) > layout.width:
        font = font.smaller
    spare = layout.width + 2 - font.measure(labels)
    if len(wishes) == 1:  # Alone, a button that stakes credits would be too easy to hit.
        spare //= 3
        x = spare
    for wish in wishes:
        label = _LABELS[wish]
        width = font.measure(label) + spare // len(wishes) - 2
        fill, ink = (theme.GOLD, theme.BLACK) if wish == chosen else (colour, theme.WHITE)
        screen.panel(x, y, width, height, fill)
        screen.text(x, y, width, label, font, ink, MIDDLE, height)
        screen.target(x, y, width, height, label, wish or HOLD_TOP)
        x += width + 2
