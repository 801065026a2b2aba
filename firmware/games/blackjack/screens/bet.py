"""BET: the words that are printed on the felt, and the chips on the spot. It has no cards."""

from micropython import const

from firmware.games.blackjack.screens import arcade, felt
from firmware.games.blackjack.table import TRAY
from firmware.inputs import CENTER
from firmware.money import amount, signed
from firmware.ui import chips, pieces, theme
from firmware.ui.screen import MENU, MIDDLE

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from firmware.games.blackjack.table import Table
    from firmware.shell.context import Context
    from firmware.ui.screen import Screen

_FOR_A_NEWCOMER = "Deal, then get nearer 21 than the dealer without going over."


def draw(context: "Context", table: "Table", coaching: "tuple[str, ...]") -> "Screen":
    layout, chip, ten_chips = context.layout, amount(table.chip()), amount(10 * table.chip())
    screen = felt.blank(layout, table, table.phase, ("Deal", "+" + chip, "-" + chip))
    screen.holds = MENU, "+" + ten_chips, "-" + ten_chips
    width, font, y = layout.width, layout.caption, 0
    pitch = font.height - 1
    bottom = layout.height - 3 * pitch - 1
    if not table.rules.decks:
        y = arcade.top_line(screen, table, table.worth())

    if width > 150 and layout.size < 320:  # On a low and wide panel the words go beside the spot.
        x = width // 2
        screen.region(_printing, (y + bottom) // 2 - layout.title.height + 3, x - layout.gap)
        width -= x
    else:
        if table.rules.decks or layout.size == 320:
            y = screen.region(_printing, y, width)
        x = max(0, width - 170) // 2
        width -= 2 * x
    room = x if layout.size == 320 else 0  # For the chip in use, to the right of the spot.
    if layout.has_touch and table.rules.decks and not room:
        room = layout.caption.measure("Chip") + 2 * layout.gap
        width -= room
    screen.region(_spot, table.stake, x, y + 1, width, bottom - y - 1 - layout.gap // 2)
    if room and table.rules.decks:
        screen.region(_chip_in_use, table.chip(), x + width, y, room, bottom - y)

    warning = table.remark or context.trouble()
    lines = coaching or (("Dealer stands on all 17",) if table.dealer else ())
    if table.dealer:
        lines += ("Last round: " + signed(table.net),)
    screen.region(_footer, bottom, warning, lines)
    return screen


def _footer(screen: "Screen", y: int, warning: str, texts: "tuple[str, ...]") -> None:
    """Three lines at most. With no texts, it has a word for a newcomer."""
    width, font = screen.layout.width, screen.layout.caption
    lines = [warning] + (list(texts) or font.wrap(_FOR_A_NEWCOMER, width))
    lines = [line for line in lines if line][:3]
    y += (3 - len(lines)) * (font.height - 1) // 2
    for line in lines:
        screen.text(
            0, y, width, line, font, theme.ALERT if line == warning else theme.MUTED, MIDDLE
        )
        y += font.height - 1


def _printing(screen: "Screen", y: int, width: int) -> int:
    """Returns the y below it."""
    layout = screen.layout
    font = layout.headline if layout.size == 320 else layout.title
    screen.text(0, y - 1, width, "BLACKJACK", font, theme.GOLD, MIDDLE)
    y += font.height - 3
    screen.text(0, y, width, "\u2660 pays 3 to 2 \u2665", layout.body, theme.WHITE, MIDDLE)
    return y + layout.body.height + layout.gap // 2


def _spot(screen: "Screen", hundredths: int, x: int, y: int, width: int, height: int) -> None:
    layout, stake = screen.layout, amount(hundredths)
    pieces.outline(screen, x, y, width, height)
    screen.target(x, y, width, height, "Bet", CENTER)
    inset = layout.gap + 1
    top = pieces.tag(screen, x + inset, y + inset, width - 2 * inset, "YOUR BET", "", theme.BLUE)
    height -= top - y
    is_large = height >= chips.chip_size(layout, is_large=True) + 10
    size = chips.chip_size(layout, is_large)
    font = layout.headline if height > layout.headline.height else layout.strong
    # A low spot has no room for a stack, and a bet of nothing has no chips.
    run = size + layout.gap + 1 if hundredths and height > size + 4 else 0
    room = min(font.measure(stake), width - run - 2 * inset)
    x += (width - run - room) // 2
    if run:
        y = top + min(height - size - 2, (height - size + 4) // 2)
        chips.stack(screen, x, y, hundredths, is_large)
    screen.text(x + run, top, room, stake, font, theme.GOLD, height=height)


def _chip_in_use(screen: "Screen", chip: int, x: int, y: int, width: int, height: int) -> None:
    layout = screen.layout
    screen.target(x, y, width, height, "Chip", TRAY)
    size, y = chips.chip_size(layout), y + height // 2
    chips.stack(screen, x + (width - size) // 2, y - size + 4, chip)
    screen.text(x, y + 4, width, "Chip", layout.caption, theme.MUTED, MIDDLE)
