"""The screens between hands: BET, and SHUFFLE when a new shoe comes in."""

from firmware.games.baccarat import road_view
from firmware.games.baccarat.bets import side_bets
from firmware.games.baccarat.rules import BANKER, PLAYER, STANDARD, TIE, burn_count
from firmware.games.baccarat.table import BET, Table
from firmware.money import amount
from firmware.ui import widgets
from firmware.ui.screen import MENU, MIDDLE, RIGHT, Screen, paint_text
from firmware.ui.theme import ALERT, BLUE, DARK, GOLD, GREEN, MUTED, RED, WHITE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.cards.shoe import Shoe
    from firmware.ui.screen import Layout


def bet_screen(layout: "Layout", table: Table, trouble: str) -> Screen:
    screen = Screen(layout, BET, ("Deal", "Player", "Banker"), (MENU, "Tie", "Clear"))
    width, small, gap = layout.width, layout.small, layout.gap
    y, road_y = road_view.rows(layout)
    side = width * 3 // 8
    banker_pays = "0.95:1" if table.variant == STANDARD else "1:1"
    _spot(screen, table, PLAYER, 0, side, y - gap, BLUE, "1:1")
    middle = width - 2 * (side + gap)
    _spot(screen, table, TIE, side + gap, middle, y - gap, GREEN, f"{table.tie_pays}:1")
    _spot(screen, table, BANKER, width - side, side, y - gap, RED, banker_pays)

    y += (road_y - y - 3 * small.height) // 4
    pitch = small.height + (road_y - y - 3 * small.height) // 3
    is_newcomer = not table.totals
    warning = table.notice or (trouble if is_newcomer else "")
    if warning:
        screen.text(0, y, width, warning, small, ALERT)
    else:
        screen.text(0, y, width, "Chip " + str(table.settings["chip"]), small)
        if on_the_side := sum(side_bets(table.bets).values()):
            screen.text(0, y, width, "Side bet " + amount(on_the_side), small, WHITE, RIGHT)
    if is_newcomer:
        screen.text(0, y + pitch, width, "Bet on Player or Banker", small, GOLD)
        screen.text(0, y + 2 * pitch, width, "and Deal. Nearer 9 wins", small, GOLD)
    else:
        screen.text(0, y + pitch, width, _score(table), small, MUTED)
        if table.is_last_hand():
            screen.text(0, y + 2 * pitch, width, "Last hand of the shoe", small, GOLD)
        else:
            screen.text(0, y + 2 * pitch, width, trouble, small, ALERT)

    if table.shoe.position:
        road_view.strip(screen, table.road, 0, road_y, width)
    else:
        _burn_card(screen, table.shoe)
    return screen


def shuffle_screen(layout: "Layout", shoe: "Shoe") -> Screen:
    screen = Screen(layout, "SHUFFLE", ("Go on", "", ""))
    y = widgets.banner(screen, layout.height // 8, "NEW SHOE") + 2 * layout.gap
    text = f"Shoe {shoe.number}: {shoe.decks()} decks, freshly shuffled"
    screen.paragraph(0, y, layout.width, text, layout.normal, WHITE, MIDDLE)
    _burn_card(screen, shoe)
    return screen


def _burn_card(screen: Screen, shoe: "Shoe") -> None:
    """A new shoe's first card, shown where its road will be."""
    layout = screen.layout
    y = road_view.rows(layout)[1]
    gap, small, height = layout.gap, layout.small, layout.height - y
    card_width, card_height = widgets.card_size(layout)
    card = shoe.card_at(0)
    screen.box(0, y, layout.width, height, DARK, 1)
    card_y = y + (height - card_height) // 2
    widgets.playing_card(screen, 2 * gap, card_y, card_width, card_height, card)
    x, y = card_width + 5 * gap, y + (height - 2 * small.height - gap) // 2
    screen.text(x, y, layout.width - x, "A new shoe burns", small)
    more = f"this and {burn_count(card)} more"
    screen.text(x, y + small.height + gap, layout.width - x, more, small, MUTED)


def _score(table: Table) -> str:
    results = table.results.upper()  # See `roads.MARKS`.
    player = results.count("P") + results.count("Q")
    banker = results.count("B") + results.count("C")
    return f"Hand {len(results) + 1}  P{player} B{banker} T{len(results) - player - banker}"


def _spot(
    screen: Screen, table: Table, bet: str, x: int, width: int, height: int, colour: int, pays: str
) -> None:
    layout = screen.layout
    top, small, large, chips = layout.normal.height + 1, layout.small, layout.large, layout.suits
    screen.box(x, 0, width, top, colour, 1)
    screen.box(x, 1, 1, height - 2, colour)  # Three lines, so that the felt inside is not resent.
    screen.box(x + width - 1, 1, 1, height - 2, colour)
    screen.box(x + 1, height - 1, width - 2, 1, colour)
    screen.text(x, 1, width, bet.upper(), layout.normal, WHITE, MIDDLE)
    pays_y = height - small.height - layout.gap // 2
    screen.text(x, pays_y, width, pays, small, MUTED, MIDDLE)
    if bet in table.bets:
        stake = amount(table.bets[bet])
        y = (top + pays_y - large.height + 1) // 2
        spare = width - 4 - len(stake) * large.width - chips.width
        if spare > 0:
            x, chip_y = x + 2 + spare // 2, y + (large.height - chips.height) // 2
            size = chips.width
            screen.add(x - 1, chip_y, size, size, paint_text, chips, widgets.CHIP_GLYPH, GOLD)
            screen.text(x + chips.width + 1, y, width, stake, large, GOLD)
        else:
            screen.text(x + 1, y, width - 2, stake, large, GOLD, MIDDLE)
