"""The live odds, for the cards that the player has not seen."""

from micropython import const

from firmware import FOLDER
from firmware.games.baccarat import odds, rules, side_odds
from firmware.games.baccarat.bets import bet_name, side_bets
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
    cards = unseen_cards(table)
    bets = [rules.PLAYER, rules.BANKER, rules.TIE]
    bets += sorted(bet for bet in side_bets(table.bets) if bet != rules.TIE)
    screen = _screen(context.layout, bets, sum(cards), [])
    with open(FOLDER + "assets/odds.bin", "rb") as file:
        for done, chances in enumerate(odds.live_odds(side_odds.by_points(cards), file)):
            if chances:
                figures = [_figures(bet, table, cards, chances) for bet in bets]
                screen = _screen(context.layout, bets, sum(cards), figures)
            elif not done % _SLICES_A_PAUSE and await context.pause(screen, 0) in _LEAVING:
                return
    while await context.ask(screen) not in _LEAVING:
        pass


def unseen_cards(table: "Table") -> "list[int]":
    """How many of each of the 52. Those burnt face down count, and so do an open hand's."""
    shoe = table.shoe
    unseen = [shoe.decks()] * 52
    if shoe.left():  # Otherwise the next hand is from a new shoe.
        burn_card = shoe.card_at(0)
        unseen[burn_card] -= 1
        for position in range(1 + rules.burn_count(burn_card), shoe.position):
            unseen[shoe.card_at(position)] -= 1
    return unseen


def _figures(bet: str, table: "Table", cards: "list[int]", chances: odds.Odds) -> "tuple[str, str]":
    """The bet's chance and its edge."""
    if bet in (rules.PLAYER, rules.BANKER, rules.TIE):
        chance = getattr(chances, bet)
        edge = odds.house_edge(chances, bet, table.variant, table.tie_pays)
    elif found := side_odds.chance_and_edge(bet, cards, chances):
        chance, edge = found
    else:
        return "", "n/a"
    return f"{100 * chance:.2f}%", f"{100 * edge:.2f}%"


def _screen(
    layout: "Layout", bets: "list[str]", cards: int, figures: "list[tuple[str, str]]"
) -> Screen:
    """With no figures, they are still being counted."""
    screen = Screen(layout, "ODDS", ("", "Done", ""), BACK)
    width, small = layout.width, layout.caption
    y = heading(screen, "Odds")
    font = layout.body
    if width < 150 or y + len(bets) * font.height + 2 * small.height > layout.height:
        font = small
    pitch = min(font.height, (layout.height - y - small.height) // (len(bets) + 1))
    middle = width - max(font.measure("-10.00%"), width // 4)
    screen.text(0, y, middle, "Chance", small, MUTED, RIGHT)
    screen.text(0, y, width, "Edge", small, MUTED, RIGHT)
    for row, bet in enumerate(bets):
        y += pitch
        screen.text(0, y, width, bet_name(bet), font)
        if figures:
            screen.text(0, y, middle, figures[row][0], font, WHITE, RIGHT)
            screen.text(0, y, width, figures[row][1], font, GOLD, RIGHT)
    y += pitch
    notes = [f"From {cards} unseen cards.", "The edge is what a bet loses on average."]
    for note in notes if figures else ["Counting..."]:
        if y + len(small.wrap(note, width)) * small.height <= layout.height:
            y = screen.paragraph(0, y, width, note, small, MUTED)
    return screen
