"""The live odds, for the cards that the player has not seen."""

from micropython import const

from firmware import FOLDER
from firmware.games.baccarat import odds, rules
from firmware.games.baccarat.bets import bet_name
from firmware.inputs import CENTER, HOLD_TOP
from firmware.ui.screen import BACK, RIGHT, Screen, heading
from firmware.ui.theme import GOLD, MUTED, WHITE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.games.baccarat.table import Table
    from firmware.shell.context import Context
    from firmware.ui.screen import Layout

_SLICES_A_PAUSE = const(3)  # A pause costs about as much as these.
_LEAVING = (CENTER, HOLD_TOP)


async def show(context: "Context") -> None:
    table: Table = context.scratch["table"]
    unseen = unseen_cards(table)
    screen = _screen(context.layout, table, sum(unseen), None)
    with open(FOLDER + "assets/odds.bin", "rb") as file:
        for done, chances in enumerate(odds.live_odds(unseen, file)):
            if chances:
                screen = _screen(context.layout, table, sum(unseen), chances)
            elif not done % _SLICES_A_PAUSE and await context.pause(screen, 0) in _LEAVING:
                return
    while await context.ask(screen) not in _LEAVING:
        pass


def unseen_cards(table: "Table") -> "list[int]":
    """By points. Cards burnt face down count as unseen, and so do an open hand's."""
    shoe = table.shoe
    unseen = [16 * shoe.decks()] + [4 * shoe.decks()] * 9
    if shoe.left():  # Otherwise the next hand is from a new shoe.
        burn_card = shoe.card_at(0)
        unseen[rules.points(burn_card)] -= 1
        for position in range(1 + rules.burn_count(burn_card), shoe.position):
            unseen[rules.points(shoe.card_at(position))] -= 1
    return unseen


def _screen(layout: "Layout", table: "Table", cards: int, chances: "odds.Odds | None") -> Screen:
    screen = Screen(layout, "ODDS", ("", "Done", ""), BACK)
    width, normal, small, gap = layout.width, layout.normal, layout.small, layout.gap
    font = normal if width >= 22 * normal.width else small
    middle = width * 13 // 21
    y = heading(screen, "Odds") + gap
    screen.text(0, y, middle, "Chance", small, MUTED, RIGHT)
    screen.text(0, y, width, "Edge", small, MUTED, RIGHT)
    y += small.height + gap
    for bet in rules.PLAYER, rules.BANKER, rules.TIE:
        screen.text(0, y, width, bet_name(bet), font)
        if chances:
            edge = odds.house_edge(chances, bet, table.variant, table.tie_pays)
            screen.text(0, y, middle, f"{100 * getattr(chances, bet):.2f}%", font, WHITE, RIGHT)
            screen.text(0, y, width, f"{100 * edge:.2f}%", font, GOLD, RIGHT)
        y += normal.height + gap
    note = f"From {cards} unseen cards. The edge is what a bet loses on average."
    screen.paragraph(0, y + gap, width, note if chances else "Counting...", small, MUTED)
    return screen
