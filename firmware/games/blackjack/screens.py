"""The screens of a round: BET, INSURANCE, PLAY and RESULT."""

from firmware.games.blackjack import arcade_view, felt_view
from firmware.games.blackjack.card_row import card_row
from firmware.games.blackjack.hand import is_natural, value
from firmware.games.blackjack.presets import ARCADE, CLASSIC
from firmware.games.blackjack.table import BET, PLAY, RESULT, WISH_NAMES, Table
from firmware.money import amount, signed
from firmware.ui import widgets
from firmware.ui.screen import MENU, MIDDLE, Layout, Screen, paint_text
from firmware.ui.theme import ALERT, BLUE, FELT, GOLD, MUTED, WHITE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.ui.screen import Labels

_ACE_AND_JACK = [0, 49]


def main_screen(layout: Layout, table: Table, advice: "tuple[str, str]", trouble: str) -> Screen:
    """The screen for the table's phase. `advice` is the coach's two lines."""
    if table.phase == BET:
        return _bet_screen(layout, table, advice, trouble)
    if table.phase == RESULT:
        return _result_screen(layout, table)
    return _play_screen(layout, table, advice)


def blank(layout: Layout, table: Table, name: str, taps: "Labels") -> Screen:
    """An empty screen. Classic and the arcade have a title in place of the shared credits."""
    screen = Screen(layout, name, taps)
    if table.rules.name == CLASSIC:
        screen.title = "Classic " + signed(table.worth()) if table.worth() else "Classic"
    elif table.rules.name == ARCADE:
        screen.title = "Arcade"
    return screen


def frame(
    layout: Layout, table: Table, dealer_shown: int, player_shown: "int | None" = None
) -> Screen:
    """A frame of an animation."""
    screen = blank(layout, table, "", ("", "", ""))
    lay_out_cards(screen, table, dealer_shown, player_shown)
    return screen


def lay_out_cards(
    screen: Screen, table: Table, dealer_shown: int = 1, player_shown: "int | None" = None
) -> None:
    """So many cards of each hand face up, or for None, all. Three lines stay free below them."""
    furnish = felt_view.furnish if table.rules.decks else arcade_view.furnish
    for row, hand in enumerate([table.dealer] + table.hands):
        face_up = hand[:player_shown] if row else hand[:dealer_shown]
        first_cards = hand[:2] if row or table.rules.hole_card else hand[:1]
        face_down = max(0, len(first_cards) - len(face_up))
        card_row(screen, furnish(screen, table, row, face_up), face_up, face_down)
        screen.words += map(widgets.card_name, face_up)


def _bet_screen(layout: Layout, table: Table, advice: "tuple[str, str]", trouble: str) -> Screen:
    chip = amount(table.rules.chip)
    screen = blank(layout, table, BET, ("Deal", "+" + chip, "-" + chip))
    screen.holds = MENU, f"+{chip}0", f"-{chip}0"
    width, small, large, gap = layout.width, layout.small, layout.large, layout.gap
    bottom = layout.height - 5 * small.height - gap
    if table.rules.decks:
        y = bottom * 2 // 5
        _spot(screen, y + gap, bottom - y - 2 * gap, amount(table.stake))
        top = 0
    else:
        top, y = arcade_view.furnish(screen, table, 0, [])[1] + 3 * gap, bottom - 3 * gap
    x = (y - top) * 8 // 5 + gap
    card_row(screen, (0, top, x, y - top), _ACE_AND_JACK)
    y = (top + y - large.height - small.height) // 2
    screen.text(x, y, width - x, "BLACKJACK", large, GOLD, MIDDLE)
    screen.text(x, y + large.height, width - x, "pays 3 to 2", small, WHITE, MIDDLE)

    if table.dealer:
        lines = ("Last round: " + signed(table.net), "Dealer stands on all 17")
        for index, line in enumerate(lines + advice):
            y = bottom + index * small.height
            screen.text(0, y, width, line, small, GOLD if index > 1 else MUTED)
    else:
        how = "Deal, then get nearer 21 than the dealer without going over. Hit takes a card."
        screen.paragraph(0, bottom, width, how, small, GOLD)
    warning = table.remark or trouble
    screen.text(0, layout.height - small.height, width, warning, small, ALERT)
    return screen


def _spot(screen: Screen, y: int, height: int, stake: str) -> None:
    layout = screen.layout
    width, large, chips, bar = layout.width, layout.large, layout.suits, layout.normal.height + 1
    screen.box(0, y, width, height, BLUE, 1)
    screen.box(1, y + bar, width - 2, height - bar - 1, FELT)
    screen.text(0, y + 1, width, "YOUR BET", layout.normal, WHITE, MIDDLE)
    x, y = (width - len(stake) * large.width - chips.width) // 2, y + (bar + height) // 2
    size = chips.width
    screen.add(x - 1, y - size // 2, size, size, paint_text, chips, widgets.CHIP_GLYPH, GOLD)
    screen.text(x + size + 1, y - large.height // 2, width, stake, large, GOLD)


def _play_screen(layout: Layout, table: Table, advice: "tuple[str, str]") -> Screen:
    if table.phase == PLAY:
        screen = blank(layout, table, PLAY, ("More", "Hit", "Stand"))
        line = "Bet " + amount(sum(table.stakes)) if table.stake else "No bet"
        if table.insurance:
            line = "Insurance lost: " + amount(table.insurance)
        others = ", ".join([WISH_NAMES[move] for move in table.moves()[2:]])
        hint = others and "More: " + others
    else:
        screen = blank(layout, table, table.phase, ("No", "Insure", ""))
        line = f"Insurance for {amount(table.stake // 2)}?"
        hint = "It pays 2:1 if the dealer has blackjack."
    lay_out_cards(screen, table)
    width, small = layout.width, layout.small
    y = layout.height - 2 * small.height
    colour = ALERT if table.remark else WHITE
    screen.text(0, y - small.height, width, table.remark or line, small, colour)
    best, score = advice
    screen.paragraph(0, y, width, best or hint, small, GOLD if best else MUTED)
    screen.text(0, y + small.height, width, score, small, MUTED)
    return screen


def _result_screen(layout: Layout, table: Table) -> Screen:
    screen = blank(layout, table, RESULT, ("Next round", "", ""))
    lay_out_cards(screen, table, len(table.dealer))
    headline, reason = _verdict(table)
    if table.insurance:
        reason = "Insurance " + signed(table.net - sum(table.gains))
    y = layout.height - 3 * layout.small.height
    y = widgets.banner(screen, y, headline, signed(table.net) if table.net else "")
    y = (y + layout.height - layout.small.height + 1) // 2
    colour = ALERT if table.remark else WHITE
    screen.text(0, y, layout.width, table.remark or reason, layout.small, colour, MIDDLE)
    return screen


def _verdict(table: Table) -> "tuple[str, str]":
    """A headline, and the reason for it."""
    total, dealer = value(table.hands[0])[0], value(table.dealer)[0]
    dealer_has_natural = table.rules.hole_card and is_natural(table.dealer)
    if len(table.hands) > 1:
        headline = "YOU WIN" if table.net > 0 else "YOU LOSE" if table.net else "EVEN"
        return headline, f"Dealer {'busts with' if dealer > 21 else 'has'} {dealer}"
    if table.gave_up:
        return "SURRENDER", "Half the bet is back"
    if is_natural(table.hands[0]):
        if dealer_has_natural:
            return "PUSH", "Both have blackjack"
        return "BLACKJACK", "You win with a natural"
    if total > 21:
        return "BUST", f"You lose with {total}"
    if dealer_has_natural:
        return "YOU LOSE", "Dealer has blackjack"
    if dealer > 21:
        return "YOU WIN", f"Dealer busts with {dealer}"
    if total == dealer:
        return "PUSH", f"A tie at {total}"
    reason = f"{max(total, dealer)} beats {min(total, dealer)}"
    if table.rules.name == CLASSIC and table.net <= 0:
        return f"{'WON' if total > dealer else 'LOST'} BY {abs(total - dealer)}", reason
    return "YOU WIN" if total > dealer else "YOU LOSE", reason
