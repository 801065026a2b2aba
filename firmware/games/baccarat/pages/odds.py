"""The live odds of every bet, for the cards that the player has not seen."""

from micropython import const

from firmware.games.baccarat import rules
from firmware.games.baccarat.screens.felt import COLOURS
from firmware.games.baccarat.stakes import NAMES, is_offered
from firmware.inputs import CENTER, HOLD_TOP, direction
from firmware.modules import Borrowed
from firmware.ui.screen import BACK, MIDDLE, RIGHT, Screen, below_heading, heading
from firmware.ui.theme import GOLD, MUTED, WHITE

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Sequence

    from firmware.games.baccarat.table import Table
    from firmware.shell.context import Context

    Figures = dict[str, tuple[float, float]]  # Each bet's chance and edge.

_SLICES_A_PAUSE = const(3)  # Checking the buttons takes about as long as this many slices.
_MOST_ROWS = const(6)  # The main bets and the most side bets that can be staked.
_TILE_HEIGHT = const(50)
_LEAVING = (CENTER, HOLD_TOP)
_MAIN_BETS = (rules.PLAYER, rules.BANKER, rules.TIE)
_TABLE = __file__[: __file__.rindex("games")] + "assets/odds.bin"


async def show(context: "Context") -> None:
    unseen, page = sum(unseen_cards(context.scratch["table"])), 0
    with Borrowed():  # The full page needs the room that the code for counting took.
        figures = await _count(context)
    while figures:
        event = await context.ask(_screen(context, figures, unseen, page))
        if event in _LEAVING:
            return
        page += direction(event)


async def _count(context: "Context") -> "Figures":
    """For every bet that the table offers. There are none if the player leaves first."""
    from firmware.games.baccarat.odds import live_odds

    table: Table = context.scratch["table"]
    cards, points = unseen_cards(table), [0] * 10
    for card, count in enumerate(cards):
        points[rules.points(card)] += count
    screen = Screen(context.layout, "ODDS", ("", "Done", ""), BACK)
    y = heading(screen, "Odds")
    screen.text(0, y, context.layout.width, "Counting...", context.layout.body)
    with open(_TABLE, "rb") as file:
        slices, done = live_odds(points, file), 0
        while not (means := next(slices)):
            if not done % _SLICES_A_PAUSE and await context.pause(screen, 0) in _LEAVING:
                return {}
            done += 1

    from firmware.games.baccarat import edges  # Not sooner, since counting needed the memory.

    variant, tie_pays, _ = table.next_rules()
    return {
        bet: edges.of_main_bet(bet, means, variant, tie_pays)
        if bet in _MAIN_BETS
        else edges.of_side_bet(bet, means, cards)
        for bet in NAMES
        if is_offered(bet, variant)
    }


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


def _screen(context: "Context", figures: "Figures", unseen: int, page: int) -> Screen:
    """On the largest panel the main bets stay at the top, and only the side bets turn."""
    layout, staked = context.layout, context.scratch["table"].bets
    width, small, is_large = layout.width, layout.caption, layout.size == 320
    side_bets = [bet for bet in figures if bet not in _MAIN_BETS]
    side_bets.sort(key=lambda bet: (bet not in staked, NAMES[bet]))
    bets = side_bets if is_large else list(_MAIN_BETS) + side_bets
    top, bottom = below_heading(layout), layout.height
    if is_large:
        top += _TILE_HEIGHT + 1
    else:
        bottom -= small.height
    rows = min(_MOST_ROWS, (bottom - top - 2) // (small.height - 2) - 1)
    pages, source = (len(bets) - 1) // rows + 1, f"From {unseen} unseen cards"
    page %= pages

    screen = Screen(layout, "ODDS", ("Prev", "Done", "Next"), BACK)
    y = heading(screen, "Odds", f"{page + 1}/{pages}")
    if is_large:
        screen.text(0, 1, width, source, small, MUTED, MIDDLE)
        for place, bet in enumerate(_MAIN_BETS):
            _tile(screen, place * (width + layout.gap) // 3, y, bet, _percents(figures[bet]))
    else:
        screen.text(0, bottom, width, source, small, MUTED)

    y, pitch = top, (bottom - top - 2) // (rows + 1)
    font = layout.body if width > 160 and pitch >= layout.body.height - 1 else small
    middle = width - max(font.measure(" -10.00%"), width // 4)
    screen.text(0, y, middle, "Chance", small, MUTED, RIGHT)
    screen.text(0, y, width, "Edge", small, MUTED, RIGHT)
    for bet in bets[page * rows :][:rows]:
        y += pitch
        name, (chance, edge) = NAMES[bet], _percents(figures[bet])
        if font.measure(name + chance) >= middle:
            name = name.replace("Dragon ", "")  # Only Dragon Bonus is too long, at 160x128.
        screen.text(0, y, middle, name, font)
        screen.text(0, y, middle, chance, font, WHITE, RIGHT)
        screen.text(0, y, width, edge, font, GOLD, RIGHT)
    return screen


def _percents(shares: "Sequence[float]") -> "list[str]":
    return [f"{100 * share:.2f}%" for share in shares]


def _tile(screen: Screen, x: int, y: int, bet: str, figures: "list[str]") -> None:
    layout = screen.layout
    width = (layout.width - 2 * layout.gap) // 3
    screen.panel(x, y, width, _TILE_HEIGHT, COLOURS[bet])
    for text, font in (
        (NAMES[bet], layout.body),
        (figures[0], layout.title),
        ("Edge " + figures[1], layout.caption),
    ):
        screen.text(x, y, width, text, font, WHITE, MIDDLE)
        y += font.height * 5 // 6
