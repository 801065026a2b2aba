"""A classic bet typed on the serial console, to the hundredth."""

from firmware.games.blackjack.table import BET, DEAL
from firmware.inputs import BOTTOM, CENTER, TOP
from firmware.money import CREDIT, amount
from firmware.ui import widgets
from firmware.ui.theme import ALERT, MUTED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.games.blackjack.seat import Seat

_LONGEST = 12


async def run(seat: "Seat") -> str:
    """The first character comes in `seat.remark`."""
    typed, complaint, seat.remark = seat.remark, "", ""
    while True:
        screen = seat.screen(BET, ("Deal", "OK", "No bet"))
        layout = screen.layout
        y = widgets.banner(screen, layout.height // 6, f"Bet {typed}_") + 2 * layout.gap
        hint = "Type an amount, such as 12.50, then press OK."
        y = screen.paragraph(0, y, layout.width, hint, layout.small, MUTED) + 2 * layout.gap
        screen.paragraph(0, y, layout.width, complaint, layout.small, ALERT)
        event = await seat.context.ask(screen)
        if event == BOTTOM:
            seat.table.stake = 0
            return ""
        if event in (TOP, CENTER):
            try:
                seat.table.stake = parse_stake(typed, seat.table.rules.largest)
                return DEAL if event == TOP else ""
            except ValueError as error:
                typed, complaint = "", f"{error}. Try again."
        elif len(event) == 1 and event > " " and len(typed) < _LONGEST:
            typed += event


def parse_stake(text: str, largest: int) -> int:
    """In hundredths. Nothing at all means no bet."""
    if text.startswith("-"):
        raise ValueError("A bet cannot be negative")
    whole, _, cents = text.partition(".")
    if text and not (whole + cents).isdigit():
        raise ValueError("That is not a number")
    if len(cents) > 2:
        raise ValueError("Two decimals at most")
    stake = int(whole or "0") * CREDIT + int((cents + "00")[:2])
    if stake > largest:
        raise ValueError("The limit is " + amount(largest))
    return stake
