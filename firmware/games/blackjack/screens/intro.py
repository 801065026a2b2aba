"""The start of a classic game: a tutorial, and then whether to play for stakes."""

from micropython import const

from firmware.games.blackjack.screens.felt import blank
from firmware.games.blackjack.table import EXIT, INFO, INTRO
from firmware.inputs import BOTTOM, CENTER, TOP
from firmware.ui import cards, theme
from firmware.ui.screen import MIDDLE, heading

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from firmware.games.blackjack.table import Table
    from firmware.shell.context import Context
    from firmware.ui.screen import Layout, Screen

_ACE_AND_KING: "list[int | None]" = [0, 51]
_TUTORIAL = (
    "Get nearer 21 than the dealer, without going over. Faces are 10, an ace 1 or 11. "
    "Hit takes a card, and Stand ends your turn. One deck lasts several rounds, so count it!"
)
_WITH_BETS = "A win returns twice the bet, and a blackjack 2.5 times. Your credits are not touched."
_WITHOUT_BETS = "Without bets you play for the margin in points."


async def ask(context: "Context", table: "Table") -> str:
    layout, has_answered = context.layout, False
    while (event := await context.ask(_tutorial(layout, table))) != TOP:
        if event in (CENTER, INFO, EXIT):
            return EXIT if event == EXIT else INFO
    while True:
        event = await context.ask(_question(layout, table, has_answered))
        if event in (INFO, EXIT):
            return event
        if event == TOP:
            table.new_game()
            return ""
        if event in (CENTER, BOTTOM, "y", "n"):
            table.settings["betting"], has_answered = event in (CENTER, "y"), True


def _tutorial(layout: "Layout", table: "Table") -> "Screen":
    screen = blank(layout, table, INTRO, ("Go on", "Info", ""))
    y = _explain(screen, heading(screen, "How to play"), _TUTORIAL) + layout.gap
    height = min(58, layout.height - y)
    if height >= 22:  # The picture is for panels that have room left.
        width = height * 7 // 9
        x = layout.width // 2 - 2 * width
        cards.fan(screen, x, y, layout.width, width, height, _ACE_AND_KING)
        x = layout.width // 2 + 3 * layout.gap
        screen.text(x, y, x, "= 21", layout.title, theme.GOLD, height=height)
    return screen


def _question(layout: "Layout", table: "Table", has_answered: bool) -> "Screen":
    """The standing answer is only outlined, so that giving the same one shows a change too."""
    screen = blank(layout, table, "BETTING", ("Go on", "Yes", "No"))
    bets = table.settings["betting"]
    answer = "Betting is on" if bets else "Betting is off"
    y = heading(screen, answer if has_answered else "Would you like to bet?") + layout.gap
    width, height = (layout.width - layout.gap) // 2, layout.headline.height
    for x, label, is_chosen in (0, "Yes", bets), (layout.width - width, "No", not bets):
        fill, ink = theme.SHADE, theme.WHITE if is_chosen else theme.MUTED
        if is_chosen and has_answered:
            fill, ink = theme.GOLD, theme.BLACK
        screen.panel(x, y, width, height, fill, border=theme.GOLD if is_chosen else None)
        screen.text(x, y, width, label, layout.title, ink, MIDDLE, height)
        screen.target(x, y, width, height, label, BOTTOM if x else CENTER)
    _explain(screen, y + height + layout.gap, _WITH_BETS if bets else _WITHOUT_BETS)
    return screen


def _explain(screen: "Screen", y: int, text: str) -> int:
    layout = screen.layout
    font = layout.body if layout.size == 320 else layout.caption
    return screen.paragraph(0, y, layout.width, text, font, pitch=font.height - 1)
