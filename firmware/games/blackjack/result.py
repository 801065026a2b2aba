"""RESULT: says who won, and why."""

from firmware.games.blackjack.hand import is_natural, value
from firmware.games.blackjack.seat import EXIT, INFO, VIEW
from firmware.games.blackjack.table import CLASSIC, CLEARING, RESULT
from firmware.inputs import TOP
from firmware.money import signed
from firmware.ui import widgets
from firmware.ui.screen import MIDDLE
from firmware.ui.theme import ALERT, WHITE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.games.blackjack.seat import Seat
    from firmware.games.blackjack.table import Table
    from firmware.ui.screen import Screen


async def run(seat: "Seat") -> str:
    while True:
        event = await seat.context.ask(lambda: _screen(seat))
        if event == VIEW:
            seat.view_value()
        elif event in (TOP, INFO, EXIT):
            seat.remark = ""
            if event == TOP:
                seat.table.phase = CLEARING
            return event


def _screen(seat: "Seat") -> "Screen":
    table = seat.table
    screen = seat.table_screen(RESULT, ("Next round", "", ""), len(table.dealer))
    layout = screen.layout
    headline, reason = verdict(table)
    if table.insurance:
        reason = "Insurance " + signed(table.net - sum(table.gains))
    y = layout.height - 3 * layout.small.height
    y = widgets.banner(screen, y, headline, signed(table.net) if table.net else "")
    y = (y + layout.height - layout.small.height + 1) // 2
    colour = ALERT if seat.remark else WHITE
    screen.text(0, y, layout.width, seat.remark or reason, layout.small, colour, MIDDLE)
    return screen


def verdict(table: "Table") -> "tuple[str, str]":
    """A headline, and the reason for it."""
    total, dealer = value(table.hands[0])[0], value(table.dealer)[0]
    dealer_has_natural = table.rules.hole_card and is_natural(table.dealer)
    if len(table.hands) > 1:
        headline = "YOU WIN" if table.net > 0 else "YOU LOSE" if table.net else "EVEN"
        return headline, f"Dealer {'busts with' if dealer > 21 else 'has'} {dealer}"
    if table.gave_up:
        return "SURRENDER", "Half the bet is back"
    if is_natural(table.hands[0]):
        if dealer_has_natural:
            return "PUSH", "Both have blackjack"
        return "BLACKJACK", "You win with a natural"
    if total > 21:
        return "BUST", f"You lose with {total}"
    if dealer_has_natural:
        return "YOU LOSE", "Dealer has blackjack"
    if dealer > 21:
        return "YOU WIN", f"Dealer busts with {dealer}"
    if total == dealer:
        return "PUSH", f"A tie at {total}"
    reason = f"{max(total, dealer)} beats {min(total, dealer)}"
    if table.rules.name == CLASSIC and table.net <= 0:
        return f"{'WON' if total > dealer else 'LOST'} BY {abs(total - dealer)}", reason
    return "YOU WIN" if total > dealer else "YOU LOSE", reason
