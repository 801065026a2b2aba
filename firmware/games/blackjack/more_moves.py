"""What TOP offers in a hand. It works as any menu does, but leaves the cards in view."""

from firmware.games.blackjack.names import NAMES
from firmware.games.blackjack.seat import EXIT, INFO, VIEW
from firmware.inputs import BOTTOM, CENTER, HOLD_TOP, TOP
from firmware.ui.theme import BLACK, DARK, GOLD, WHITE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.games.blackjack.seat import Seat
    from firmware.ui.screen import Screen


async def run(seat: "Seat") -> str:
    wishes = seat.table.moves()[2:] + [VIEW, INFO, EXIT, ""]
    steps, wish = 0, ""
    while steps > -len(wishes):  # A whole lap of TOP goes back, so that it is never a dead end.
        cursor = steps % len(wishes)
        event = await seat.context.ask(_menu_screen(seat, wishes, cursor))
        if event in (CENTER, HOLD_TOP) or event in wishes or event in seat.table.moves():
            wish = wishes[cursor] if event == CENTER else event
            break
        steps += (event == BOTTOM) - (event == TOP)
    if wish == VIEW:
        seat.view_value()
    return wish


def _menu_screen(seat: "Seat", wishes: "list[str]", cursor: int) -> "Screen":
    screen = seat.table_screen("MENU", ("Prev", "Choose", "Next"))
    screen.holds = "Back", "", ""
    labels = [NAMES[wish] for wish in wishes]
    screen.notes.update(items=labels, cursor=cursor)
    layout = screen.layout
    small, x, y = layout.small, 0, layout.height - 3 * layout.small.height
    for index, label in enumerate(labels):
        width = (len(label) + 1) * small.width - 1
        if x + width > layout.width or (wishes[index] == VIEW and x):
            x, y = 0, y + small.height
        screen.box(x, y, width, small.height, GOLD if index == cursor else DARK, 1)
        screen.text(x + 2, y, width, label, small, BLACK if index == cursor else WHITE)
        x += width + layout.gap
    return screen
