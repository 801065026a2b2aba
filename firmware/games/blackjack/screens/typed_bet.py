"""Classic's bet, typed on the serial console to the hundredth."""

from micropython import const

from firmware.games.blackjack.screens.felt import blank
from firmware.games.blackjack.table import BET, CANCEL, DEAL
from firmware.inputs import BACKSPACE, BOTTOM, CENTER, HOLD_CENTER, TOP
from firmware.money import CREDIT, amount
from firmware.ui import pieces, theme
from firmware.ui.screen import MENU, MIDDLE

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from firmware.games.blackjack.table import Table
    from firmware.shell.context import Context


_LONGEST_TYPED_BET = const(12)
_HINT = "Type an amount, such as 12.50, then press OK."


async def ask(context: "Context", table: "Table", typed: str) -> str:
    layout, complaint, table.remark = context.layout, "", ""
    while True:
        screen = blank(layout, table, BET, ("Deal", "OK", "No bet"))
        screen.holds = MENU, "Cancel", ""
        y = pieces.banner(screen, layout.height // 10, pieces.PUSH, f"Bet {typed}_")
        for text, colour in (_HINT, theme.MUTED), (complaint, theme.ALERT):
            y = screen.paragraph(0, y + 2, layout.width, text, layout.caption, colour, MIDDLE)
        event = await context.ask(screen)
        if event in (HOLD_CENTER, CANCEL) or (event == BACKSPACE and not typed):
            return ""
        if event == BACKSPACE:
            typed = typed[:-1]
        if event == BOTTOM:
            table.stake = 0
            return ""
        if event in (TOP, CENTER):
            try:
                table.stake = _parse_stake(typed, table.rules.largest)
                return DEAL if event == TOP else ""
            except ValueError as error:
                typed, complaint = "", f"{error}. Try again."
        elif len(event) == 1 and event != " " and len(typed) < _LONGEST_TYPED_BET:
            typed += event


def _parse_stake(text: str, largest: int) -> int:
    """In hundredths. Nothing at all means no bet."""
    if text.startswith("-"):
        raise ValueError("A bet cannot be negative")
    whole, _, cents = text.partition(".")
    first, *thousands = whole.split(",")
    if thousands and not (0 < len(first) <= 3 and all(len(group) == 3 for group in thousands)):
        raise ValueError("A comma is for thousands")
    whole = whole.replace(",", "")
    if text and not (whole + cents).isdigit():
        raise ValueError("That is not a number")
    if len(cents) > 2:
        raise ValueError("Two decimals at most")
    stake = int(whole or "0") * CREDIT + int((cents + "00")[:2])
    if stake > largest:
        raise ValueError("The limit is " + amount(largest))
    return stake
