"""The start of a classic game: a tutorial, then whether to play for stakes."""

from firmware.games.blackjack.seat import EXIT, INFO
from firmware.games.blackjack.table import CLEARING, INTRO
from firmware.inputs import BOTTOM, CENTER, TOP
from firmware.ui import widgets

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.games.blackjack.seat import Seat
    from firmware.ui.screen import Labels

_TUTORIAL = (
    "Get nearer 21 than the dealer, without going over. Faces are 10, an ace 1 or 11.",
    "Hit takes a card, and Stand ends your turn. One deck lasts several rounds, so count it!",
)
_STAKES = (
    "Would you like to bet?",
    "A win returns twice the bet, and a blackjack 2.5 times. Your credits are not touched.",
    "Without bets you play for the margin.",
)


async def run(seat: "Seat") -> str:
    settings, event = seat.context.settings, ""
    while event != TOP:
        event = await _page(seat, INTRO, "HOW TO PLAY", _TUTORIAL, ("Go on", "Info", ""))
        if event in (CENTER, INFO, EXIT):
            return EXIT if event == EXIT else INFO
    event = ""
    while event != TOP:
        title = "BETTING: " + ("YES" if settings["betting"] else "NO")
        event = await _page(seat, "BETTING", title, _STAKES, ("Go on", "Yes", "No"))
        if event in (INFO, EXIT):
            return event
        if event in (CENTER, BOTTOM, "y", "n"):
            settings["betting"] = event in (CENTER, "y")
    table = seat.table
    table.phase, table.purse, table.stake = CLEARING, 0, table.rules.chip
    return ""


async def _page(
    seat: "Seat", name: str, title: str, texts: "tuple[str, ...]", taps: "Labels"
) -> str:
    screen = seat.screen(name, taps)
    layout = screen.layout
    y = widgets.banner(screen, 0, title)
    for text in texts:
        y = screen.paragraph(0, y + 2 * layout.gap, layout.width, text, layout.small)
    return await seat.context.ask(screen)
