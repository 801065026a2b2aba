"""INSURANCE and PLAY: the question under the cards, and the coach's advice."""

from micropython import const

from firmware.games.blackjack.table import DOUBLE, INSURE, PLAY, SPLIT
from firmware.money import amount
from firmware.ui import theme
from firmware.ui.screen import MENU

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from firmware.games.blackjack.table import Table
    from firmware.ui.screen import Screen


def question(
    screen: "Screen", table: "Table", advice: str = "", score: str = ""
) -> "list[tuple[str, int]]":
    """Labels the buttons, and returns the footer's lines. `advice` and `score` are the coach's."""
    if table.phase == PLAY:
        moves = table.moves()
        screen.taps = "More", "Hit", "Stand"
        screen.holds = MENU, "Double" if DOUBLE in moves else "", "Split" if SPLIT in moves else ""
        lines = [(advice, theme.GOLD) if advice else ("Hit or stand?", theme.WHITE)]
        if table.insurance:
            lines.append(("Insurance lost: " + amount(table.insurance), theme.WHITE))
    elif INSURE not in table.moves():
        screen.taps = "Go on", "", ""
        lines = [("Too few credits", theme.WHITE), ("for insurance", theme.WHITE)]
    else:
        screen.taps = "No", "Insure", ""
        lines = [(f"Insure for {amount(table.price(INSURE))}?", theme.WHITE)]
        if advice:
            lines.append((advice, theme.GOLD))
        else:
            terms = "Pays 2 to 1 if the dealer has blackjack"
            for line in screen.layout.caption.wrap(terms, screen.layout.width * 3 // 4):
                lines.append((line, theme.MUTED))
    lines += [(table.remark, theme.ALERT), (score, theme.MUTED)]
    return [line for line in lines if line[0]]
