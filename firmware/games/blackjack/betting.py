"""BET: its loop and its screen."""

from firmware.games.blackjack.card_row import card_row
from firmware.games.blackjack.seat import EXIT, INFO, TYPING, VIEW
from firmware.games.blackjack.table import BET, CLASSIC, DEAL
from firmware.inputs import BOTTOM, CENTER, HOLD_BOTTOM, HOLD_CENTER, TOP
from firmware.money import CREDIT, amount, signed
from firmware.ui import tunes, widgets
from firmware.ui.screen import MENU, MIDDLE, paint_text
from firmware.ui.theme import ALERT, BLUE, FELT, GOLD, MUTED, WHITE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.games.blackjack.seat import Seat
    from firmware.ui.screen import Screen

_CHIPS = {CENTER: 1, BOTTOM: -1, HOLD_CENTER: 10, HOLD_BOTTOM: -10}


async def run(seat: "Seat") -> str:
    context, table = seat.context, seat.table
    rules = table.rules
    while True:
        _keep_within_limits(seat)
        if rules.decks:  # One from the service may have come to replace an untouched one.
            await context.shoe(rules.decks, name=rules.name)
        context.show(_bet_screen(seat))
        seat.save()
        event = await context.ask(lambda: _bet_screen(seat))
        if event in _CHIPS:
            chips = _CHIPS[event]
            whole_chips = table.stake // rules.chip if chips > 0 else -(-table.stake // rules.chip)
            table.stake, seat.remark = (whole_chips + chips) * rules.chip, ""
            context.sound(tunes.CHIP)
        elif event == VIEW:
            seat.view_value()
        elif event in (TOP, INFO, EXIT):
            seat.remark = ""
            return DEAL if event == TOP else event
        elif rules.name == CLASSIC and len(event) == 1 and event > " " and event not in "hs":
            seat.remark = event
            return TYPING


def _keep_within_limits(seat: "Seat") -> None:
    table = seat.table
    rules = table.rules
    if table.stake > rules.largest:
        table.stake, seat.remark = rules.largest, "The limit is " + amount(rules.largest)
    if table.stake > table.purse and rules.name != CLASSIC:
        table.stake, seat.remark = table.purse // CREDIT * CREDIT, "That is all you have"
    table.stake = max(table.stake, rules.smallest)


def _bet_screen(seat: "Seat") -> "Screen":
    table = seat.table
    chip = amount(table.rules.chip)
    screen = seat.screen(BET, ("Deal", "+" + chip, "-" + chip))
    screen.holds = MENU, f"+{chip}0", f"-{chip}0"
    layout = screen.layout
    width, small, large, gap = layout.width, layout.small, layout.large, layout.gap
    bottom = layout.height - 5 * small.height - gap
    if table.rules.decks:
        y = bottom * 2 // 5
        _spot(screen, y + gap, bottom - y - 2 * gap, amount(table.stake))
        top = 0
    else:
        top, y = seat.furnish(screen, table, 0, [])[1] + 3 * gap, bottom - 3 * gap
    x = (y - top) * 8 // 5 + gap
    card_row(screen, (0, top, x, y - top), [0, 49], False)  # An ace and a jack, as an emblem.
    y = (top + y - large.height - small.height) // 2
    screen.text(x, y, width - x, "BLACKJACK", large, GOLD, MIDDLE)
    screen.text(x, y + large.height, width - x, "pays 3 to 2", small, WHITE, MIDDLE)

    if table.dealer:
        lines = ("Last round: " + signed(table.net), "Dealer stands on all 17")
        for index, line in enumerate(lines + seat.coaching):
            y = bottom + index * small.height
            screen.text(0, y, width, line, small, GOLD if index > 1 else MUTED)
    else:
        how = "Deal, then get nearer 21 than the dealer without going over. Hit takes a card."
        screen.paragraph(0, bottom, width, how, small, GOLD)
    warning = seat.remark or seat.context.trouble()
    screen.text(0, layout.height - small.height, width, warning, small, ALERT)
    return screen


def _spot(screen: "Screen", y: int, height: int, stake: str) -> None:
    layout = screen.layout
    width, large, chips, bar = layout.width, layout.large, layout.suits, layout.normal.height + 1
    screen.box(0, y, width, height, BLUE, 1)
    screen.box(1, y + bar, width - 2, height - bar - 1, FELT)
    screen.text(0, y + 1, width, "YOUR BET", layout.normal, WHITE, MIDDLE)
    x, y = (width - len(stake) * large.width - chips.width) // 2, y + (bar + height) // 2
    size = chips.width
    screen.add(x - 1, y - size // 2, size, size, paint_text, chips, widgets.CHIP_GLYPH, GOLD)
    screen.text(x + size + 1, y - large.height // 2, width, stake, large, GOLD)
