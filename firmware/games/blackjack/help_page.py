"""Help, which a hand calls Info: the rules and the controls, a page at a time."""

from firmware.inputs import BOTTOM, CENTER, TOP
from firmware.ui.heading import heading

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.games.blackjack.seat import Seat
    from firmware.shell.context import Context

# A page is its title and its paragraphs, a line each.
_RULES = """The rules
Get nearer 21 than the dealer. Over 21 is a bust, and loses.
Faces are 10, an ace 1 or 11. The dealer draws to 17.
21 in two cards is a blackjack, and pays 3:2."""
_CONTROLS = """Controls
Hit takes a card. Stand ends your turn. More has the rest.
On the console: h hit, s stand, v view value, i info, e exit.
The menu has the presets and a coach."""
_HOUSE = {
    "classic": """House rules
One deck, shuffled at 16 cards or fewer.
The dealer starts with one card. A blackjack wins at once.
Bets are optional, and can be typed.""",
    "arcade": """House rules
Turn 200 credits into 1,000, with bets of 1 to 15.
The moment you press picks the card, so counting is no use.""",
    "casino": """House rules
Six decks. Double (d): twice the bet, one last card.
Split (p): a pair makes two hands, up to four.
Surrender (r) loses half. Insurance pays 2:1.""",
}


async def show(context: "Context") -> None:
    """From the menu, with the buttons of every other page there."""
    from firmware.ui.pages import browse

    paragraphs = ("#" + "\n#".join(_pages(context))).split("\n")
    await browse(context, "HELP", "Help", lambda: paragraphs)


async def run(seat: "Seat") -> str:
    """Returns what closed it: TOP goes on, as everywhere in this game, and so do the keys."""
    layout, pages, page = seat.context.layout, _pages(seat.context), 0
    while True:
        screen = seat.screen("INFO", ("Done", "Prev", "Next"))
        texts = pages[page].split("\n")
        y = heading(screen, texts[0], f"{page + 1}/{len(pages)}")
        for text in texts[1:]:
            y = screen.paragraph(0, y, layout.width, text, layout.small) + layout.gap
        event = await seat.context.ask(screen)
        if event in (TOP, "h", "s", "e"):
            return event
        page = (page + (event == BOTTOM) - (event == CENTER)) % len(pages)


def _pages(context: "Context") -> "tuple[str, str, str]":
    return _RULES, _CONTROLS, _HOUSE[context.settings["preset"]]
