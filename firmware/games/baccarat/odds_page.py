"""The live odds, for the cards that the player has not seen."""

from micropython import const

from firmware.games.baccarat import rules
from firmware.games.baccarat.stakes import bet_name
from firmware.inputs import CENTER, HOLD_TOP
from firmware.modules import Borrowed
from firmware.ui.screen import BACK, RIGHT, Screen, heading
from firmware.ui.theme import GOLD, MUTED, WHITE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from firmware.games.baccarat.table import Table
    from firmware.shell.context import Context
    from firmware.ui.screen import Layout

_SLICES_A_PAUSE = const(3)  # A pause costs about as much as these.
_MAIN_BETS = (rules.PLAYER, rules.BANKER, rules.TIE)
_LEAVING = (CENTER, HOLD_TOP)
_TABLE = __file__[: __file__.rindex("games")] + "assets/odds.bin"


async def show(context: "Context") -> None:
    table: Table = context.scratch["table"]
    cards = unseen_cards(table)
    bets = _MAIN_BETS + tuple(sorted(bet for bet in table.bets if bet not in _MAIN_BETS))
    figures: list[tuple[float, float] | None] = []

    def view() -> Screen:
        return _screen(context.layout, bets, sum(cards), figures)

    with Borrowed():  # Only the figures are kept, and not the code that works them out.
        figures = await _count(context, bets, cards, view())
    while figures and await context.ask(view) not in _LEAVING:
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


async def _count(
    context: "Context", bets: "Sequence[str]", cards: "list[int]", waiting: Screen
) -> "list[tuple[float, float] | None]":
    """Each bet's chance and edge, or an empty list if the player leaves before they are ready."""
    from firmware.games.baccarat import odds

    table: Table = context.scratch["table"]
    points = [0] * 10
    for card, count in enumerate(cards):
        points[rules.points(card)] += count
    with open(_TABLE, "rb") as file:
        slices, done = odds.live_odds(points, file), 0
        while not (chances := next(slices)):
            if not done % _SLICES_A_PAUSE and await context.pause(waiting, 0) in _LEAVING:
                return []
            done += 1

    figures: list[tuple[float, float] | None] = []
    for bet in bets:
        if bet in _MAIN_BETS:
            edge = odds.house_edge(chances, bet, table.variant, table.tie_pays)
            figures.append((getattr(chances, bet), edge))
        else:
            from firmware.games.baccarat import side_odds

            figures.append(side_odds.chance_and_edge(bet, cards, points, chances))
    return figures


def _screen(
    layout: "Layout", bets: "Sequence[str]", cards: int, figures: "list[tuple[float, float] | None]"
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
        if figures and (found := figures[row]):
            screen.text(0, y, middle, f"{100 * found[0]:.2f}%", font, WHITE, RIGHT)
            screen.text(0, y, width, f"{100 * found[1]:.2f}%", font, GOLD, RIGHT)
        elif figures:
            screen.text(0, y, width, "n/a", font, MUTED, RIGHT)
    y += pitch
    notes = [f"From {cards} unseen cards.", "The edge is what a bet loses on average."]
    for note in notes if figures else ["Counting..."]:
        if y + len(small.wrap(note, width)) * small.height <= layout.height:
            y = screen.paragraph(0, y, width, note, small, MUTED)
    return screen
