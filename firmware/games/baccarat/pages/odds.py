"""The live odds, for the cards that the player has not seen."""

from micropython import const

from firmware.games.baccarat import edges, rules
from firmware.games.baccarat.odds import Odds, live_odds
from firmware.games.baccarat.stakes import bet_name
from firmware.inputs import CENTER, HOLD_TOP
from firmware.ui.screen import BACK, RIGHT, Screen, heading
from firmware.ui.theme import GOLD, MUTED, WHITE

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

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

    points = [0] * 10
    for card, count in enumerate(cards):
        points[rules.points(card)] += count
    if odds := await _count(context, points, view):
        figures = _figures(context, bets, cards, points, odds)
    while figures and await context.ask(view) not in _LEAVING:
        pass


def unseen_cards(table: "Table") -> "list[int]":
    """How many of each of the 52. Those burnt face down count, and so do an open hand's."""
    shoe, decks = table.shoe, table.next_rules()[2]
    unseen = [decks] * 52
    if shoe.left() and shoe.decks() == decks:  # Otherwise the next hand is from a new shoe.
        burn_card = shoe.card_at(0)
        unseen[burn_card] -= 1
        for position in range(1 + rules.burn_count(burn_card), shoe.position):
            unseen[shoe.card_at(position)] -= 1
    return unseen


async def _count(
    context: "Context", points: "list[int]", view: "Callable[[], Screen]"
) -> "Odds | None":
    """None if the player leaves before they are ready."""
    with open(_TABLE, "rb") as file:
        slices, done = live_odds(points, file), 0
        while not (odds := next(slices)):
            if not done % _SLICES_A_PAUSE and await context.pause(view, 0) in _LEAVING:
                return None
            done += 1
    return odds


def _figures(
    context: "Context", bets: "Sequence[str]", cards: "list[int]", points: "list[int]", odds: "Odds"
) -> "list[tuple[float, float] | None]":
    """Each bet's chance and edge."""
    variant, tie_pays, _ = context.scratch["table"].next_rules()
    return [
        (getattr(odds, bet), edges.house_edge(odds, bet, variant, tie_pays))
        if bet in _MAIN_BETS
        else edges.of_side_bet(bet, cards, points, odds)
        for bet in bets
    ]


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
