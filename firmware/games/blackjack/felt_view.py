"""The classic and casino table: a named bar with the total, over each row of cards."""

from firmware.games.blackjack.hand import value
from firmware.games.blackjack.table import PLAY, RESULT
from firmware.ui import widgets
from firmware.ui.screen import MIDDLE
from firmware.ui.theme import BLACK, BLUE, GOLD, RED, WHITE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.games.blackjack.card_row import Rectangle
    from firmware.games.blackjack.table import Table
    from firmware.ui.screen import Screen


def furnish(screen: "Screen", table: "Table", row: int, cards: "list[int]") -> "Rectangle":
    layout, count = screen.layout, len(table.hands)
    width, small = layout.width, layout.small
    bottom = layout.height - 3 * small.height
    is_crowded = count > 1 or len(table.hands[0]) > 10
    middle = bottom * (42 if is_crowded else 50) // 100
    if not row:
        total = str(value(cards)[0]) if cards else ""
        y = widgets.tag(screen, 0, 0, width, "DEALER", total, RED) + 1
        return 0, y, width, middle - y
    if count == 1:
        total = table.reading(cards) if cards else ""
        y = widgets.tag(screen, 0, middle, width, "YOU", total, BLUE) + 1
        return 0, y, width, bottom - y

    # Split hands sit side by side, in two rows on a narrow panel.
    index, columns = row - 1, count if width > 160 else 2
    width, height = (width + 2) // columns - 2, (bottom - middle) // (1 + (count > columns))
    x, y = index % columns * (width + 2), middle + index // columns * height
    label, is_active = table.reading(cards), table.phase == PLAY and index == table.turn
    if is_active:
        label = "> " + label
    elif value(cards)[0] > 21:
        label += " BUST"
    elif table.phase == RESULT:
        gain = table.gains[index]
        label += " WIN" if gain > 0 else " LOSE" if gain else " PUSH"
    elif table.stakes[index] > table.stake:
        label += " x2"
    screen.box(x, y, width, small.height, GOLD if is_active else BLUE)
    screen.text(x, y, width, label, small, BLACK if is_active else WHITE, MIDDLE)
    return x, y + small.height, width, height - small.height
