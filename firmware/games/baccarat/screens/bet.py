"""BET: three spots, a few lines about the table, and the big road or the tray of chips."""

from micropython import const

from firmware.games.baccarat.rules import (
    BANKER,
    EZ,
    NO_COMMISSION,
    PLAYER,
    STANDARD,
    TIE,
    burn_count,
)
from firmware.games.baccarat.scoreboard import Scoreboard, draw_road, score
from firmware.games.baccarat.screens import felt
from firmware.games.baccarat.stakes import bet_name
from firmware.games.baccarat.table import BET, TRAY, Table
from firmware.inputs import BOTTOM, CENTER, HOLD_CENTER
from firmware.money import CHIPS, amount
from firmware.ui import cards, chips, pieces, theme
from firmware.ui.screen import MENU, MIDDLE, Screen

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from firmware.shell.context import Context
    from firmware.ui.screen import Layout

_LEAST_ROAD_HEIGHT = const(24)  # With no more room than this, the road is not drawn.
_TAG_INSETS = {160: 1, 240: 2, 320: 5}
_WELCOME = ("Bet on Player or Banker", "and Deal. Nearer 9 wins.", "Tens and faces count 0.")

# What is special about each table: in full, and for the smallest panel.
_RULES = {
    STANDARD: ("Standard: 5% off a Banker win", "Standard: 5% comm."),
    EZ: ("EZ: Banker's 3-card 7 pushes", "EZ: Dragon 7 pushes"),
    NO_COMMISSION: ("No commission: a 6 pays half", "No comm: 6 pays half"),
}


def draw(context: "Context", table: "Table", scoreboard: "Scoreboard") -> Screen:
    layout = context.layout
    top = "Deal" if table.bets else "Next" if table.is_tray_open else "Chips"
    screen = Screen(layout, BET, (top, "Player", "Banker"), (MENU, "Tie", "Clear"))
    screen.caption = felt.caption(table)
    width, gap = layout.width, layout.gap
    lines = _lines(context, table, width - chips.chip_size(layout) - 1 - 4 * gap)

    height = min(layout.height * 46 // 100, 104, layout.height - len(lines) * _pitch(layout) - gap)
    side = width * (39 if layout.size == 160 else 38) // 100
    # While a deal is pending any input deals, so nothing may be a target.
    is_live = not table.deals_itself
    for bet, button, x, wide, pays in (
        (PLAYER, CENTER, 0, side, "1:1"),
        (TIE, HOLD_CENTER, side + gap, width - 2 * (side + gap), f"{table.tie_pays}:1"),
        (BANKER, BOTTOM, width - side, side, "0.95:1" if table.variant == STANDARD else "1:1"),
    ):
        screen.region(_spot, bet, table.bets.get(bet, 0), x, wide, height, pays)
        if is_live:
            screen.target(x, 0, wide, height, bet_name(bet), button)

    y = height + gap // 2
    if table.is_tray_open:
        _tray(screen, y, table.chip_for(PLAYER))
        return screen
    y = screen.region(_about_the_table, y, table.chip_for(PLAYER), tuple(lines))
    if is_live:
        x, rise = width - 2 * chips.chip_size(layout), min(y, layout.height) - height
        screen.target(0, height, x, rise, "Side bets", "pages.bets")
        screen.target(x, height, width - x, rise, "Chip", TRAY)
    if table.shoe.position:
        screen.region(draw_road, scoreboard, 0, y, True)
        if is_live and layout.height - y > _LEAST_ROAD_HEIGHT:
            screen.target(0, y, width, layout.height - y, "Roads", "pages.roads")
    elif table.totals:
        screen.region(burn_card, y, table.shoe.card_at(0))
    else:
        screen.region(_welcome, y)
    return screen


def _pitch(layout: "Layout") -> int:
    """How far apart the lines about the table are."""
    return layout.caption.height - 1 if layout.size < 320 else layout.caption.height


def _about_the_table(
    screen: Screen, y: int, chip: int, lines: "tuple[tuple[str, int], ...]"
) -> int:
    """The lines, beside the chip that is in use. Returns the y below them."""
    layout = screen.layout
    width, gap, font, pitch = layout.width, layout.gap, layout.caption, _pitch(layout)
    chip_size = chips.chip_size(layout)
    chips.stack(screen, width - chip_size, y + pitch - chip_size // 2, chip)
    screen.words.append("Chip " + amount(chip))
    for number, (text, colour) in enumerate(lines):
        if colour == theme.GOLD and layout.size > 160:
            screen.panel(0, y + 1, font.measure(text) + 4 * gap, pitch, theme.DARK, pitch)
            screen.text(2 * gap, y, width, text, font, colour)
        else:
            screen.text(0, y, width - chip_size - 1 if number < 2 else width, text, font, colour)
        y += pitch
    return y + gap // 2 + 1


def _lines(context: "Context", table: "Table", width: int) -> "list[tuple[str, int]]":
    """The table's rule, then the side bets or else the score, and then any warning."""
    layout = context.layout
    in_full, in_short = _RULES[table.variant]
    rule = in_short if layout.size == 160 else in_full
    lines = [(rule, theme.MUTED)]
    if table.notice:
        lines = [
            (line, theme.ALERT)
            for line in layout.caption.wrap(table.notice, width + 4 * layout.gap)
        ]
    stakes = [
        f"{bet_name(bet)}: {amount(table.bets[bet])}"
        for bet in sorted(table.bets)
        if bet not in felt.COLOURS  # Those three have spots of their own.
    ]
    if stakes:
        lines += [(line, theme.GOLD) for line in felt.flow(stakes, layout.caption, width)]
    elif layout.has_touch:
        side_chip = table.settings["side_chip"]
        lines.append((f"+ Side bets, chip {side_chip}" if side_chip else "+ Side bets", theme.GOLD))
    elif table.settings["side_chip"]:
        lines.append((f"Side chip {table.settings['side_chip']}", theme.WHITE))
    elif table.results:
        lines.append((score(table.results), theme.WHITE))
    else:
        lines.append(("Help is in the menu", theme.MUTED))
    if table.is_last_hand():
        lines.append(("Last hand of the shoe", theme.GOLD))
    elif trouble := context.trouble():
        lines.append((trouble, theme.ALERT))
    return lines


def _spot(screen: Screen, bet: str, stake: int, x: int, width: int, height: int, pays: str) -> None:
    layout = screen.layout
    is_large = layout.size == 320
    size, inset = chips.chip_size(layout, is_large), _TAG_INSETS[layout.size]
    pieces.outline(screen, x, 0, width, height, bool(stake) and bet != TIE)
    top = pieces.tag(
        screen, x + inset, inset, width - 2 * inset, bet.upper(), "", felt.COLOURS[bet]
    )

    # The amount stands beside its chips if there is room, and otherwise in place of the odds.
    large = layout.strong if bet == TIE else layout.title
    is_wide = size + large.measure("500" if bet == TIE else "5,000") + 6 <= width
    text, font, colour = pays, layout.caption, theme.MUTED
    if stake and not is_wide:
        text, font, colour = amount(stake), layout.strong, theme.GOLD
    bottom = height - font.height - inset // 2
    has_room = bottom - top >= (size + 4 if is_wide else size - 2)
    if stake and is_wide and not has_room:
        bottom = height - 2
    else:
        screen.text(x + 1, bottom - 1, width - 2, text, font, colour, MIDDLE)
    if stake and (has_room or is_wide):
        y = min(bottom + 2 - size, (top + bottom - size + 6) // 2)
        figure = amount(stake) if is_wide else ""
        left = x + (width - size - large.measure(figure)) // 2
        chips.stack(screen, left - 1 if is_wide else left, y, stake, is_large)
        screen.text(left + size + 2, y, width, figure, large, theme.GOLD, height=size)


def _tray(screen: Screen, y: int, chip: int) -> None:
    layout = screen.layout
    top = chips.tray(screen, layout.height, CHIPS, chip, True)
    font = layout.strong if top - y >= layout.strong.height else layout.caption
    text = "Pick a chip" if layout.has_touch else f"Chip {amount(chip)}: pick a side"
    screen.text(0, y, layout.width, text, font, theme.GOLD, MIDDLE, top - y)


def _welcome(screen: "Screen", y: int) -> None:
    """For a newcomer, as much as fits from `y` down."""
    layout = screen.layout
    height = layout.height - y
    font = layout.strong if height >= 3 * layout.strong.height else layout.caption
    lines = _WELCOME[: (height - 1) // (font.height - 1)]
    if not lines:
        return
    screen.panel(0, y, layout.width, height, theme.DARK)
    y += (height - len(lines) * (font.height - 1)) // 2 - 1
    colour = theme.GOLD
    for line in lines:
        screen.text(1, y, layout.width - 2, line, font, colour, MIDDLE)
        y, colour = y + font.height - 1, theme.WHITE


def burn_card(screen: Screen, y: int, card: int) -> None:
    """The shoe's first card and what it means, from `y` down if there is room."""
    layout = screen.layout
    gap, height = layout.gap, layout.height - y
    font = layout.body if height >= 3 * layout.body.height else layout.caption
    if height < 2 * font.height:
        return
    screen.panel(0, y, layout.width, height, theme.DARK)
    card_height = min(height - 2 * gap, 62)
    card_width = min(card_height * 3 // 4, layout.width // 5)
    cards.card(screen, 2 * gap, y + (height - card_height) // 2, card_width, card_height, card)
    x, y = card_width + 4 * gap, y + height // 2 - font.height
    screen.text(x, y, layout.width - x, "A new shoe burns", font)
    more = f"this and {burn_count(card)} more"
    screen.text(x, y + font.height, layout.width - x, more, font, theme.MUTED)
