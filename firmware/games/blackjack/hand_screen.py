"""INSURANCE and PLAY: the cards, and under them the question and the coach's advice."""

from firmware.games.blackjack import felt
from firmware.games.blackjack.header import blank
from firmware.games.blackjack.table import DOUBLE, PLAY, SPLIT
from firmware.money import amount
from firmware.ui import theme
from firmware.ui.screen import MENU

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.games.blackjack.table import Table
    from firmware.shell.context import Context
    from firmware.ui.screen import Screen


def draw(context: "Context", table: "Table", advice: str = "", score: str = "") -> "Screen":
    """`advice` and `score` are the coach's."""
    if table.phase == PLAY:
        screen, moves = blank(context.layout, table, PLAY, ("More", "Hit", "Stand")), table.moves()
        screen.holds = MENU, "Double" if DOUBLE in moves else "", "Split" if SPLIT in moves else ""
        lines = [(advice, theme.GOLD) if advice else ("Hit or stand?", theme.WHITE)]
        if table.insurance:
            lines.append(("Insurance lost: " + amount(table.insurance), theme.WHITE))
    else:
        screen = blank(context.layout, table, table.phase, ("No", "Insure", ""))
        lines = [(f"Insure for {amount(table.stake // 2)}?", theme.WHITE)]
        if advice:
            lines.append((advice, theme.GOLD))
        else:
            terms = "Pays 2 to 1 if the dealer has blackjack"
            for line in context.layout.caption.wrap(terms, context.layout.width * 3 // 4):
                lines.append((line, theme.MUTED))
    lines += [(table.remark, theme.ALERT), (score, theme.MUTED)]
    felt.lay_out(context, screen, table, table.in_view())
    felt.footer(screen, table, [line for line in lines if line[0]])
    return screen
