"""Help, which a hand calls Info: the rules and the controls, a page at a time."""

from firmware.inputs import BOTTOM, CENTER, HOLD_TOP, TOP
from firmware.ui.heading import BACK, heading
from firmware.ui.screen import Screen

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


async def run(seat: "Seat") -> str:
    return await _read(seat.context, in_menu=False)


async def show(context: "Context") -> None:
    await _read(context, in_menu=True)


async def _read(context: "Context", in_menu: bool) -> str:
    """Returns what closed it: TOP goes on, as everywhere in this game, and so do the keys."""
    layout, preset, page = context.layout, context.settings["preset"], 0
    pages = _RULES, _CONTROLS, _HOUSE[preset]
    while True:
        screen = Screen(layout, "HELP" if in_menu else "INFO", ("Done", "Prev", "Next"))
        screen.title = preset[0].upper() + preset[1:]
        if in_menu:
            screen.holds = BACK
        texts = pages[page].split("\n")
        y = heading(screen, texts[0], f"{page + 1}/{len(pages)}")
        for text in texts[1:]:
            y = screen.paragraph(0, y, layout.width, text, layout.small) + layout.gap
        event = await context.ask(screen)
        if event in (TOP, HOLD_TOP, "h", "s", "e"):
            return event
        page = (page + (event == BOTTOM) - (event == CENTER)) % len(pages)
