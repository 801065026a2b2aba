"""BET: three spots, a few lines about the table, and the big road or the tray of chips."""

from micropython import const

from firmware.games.baccarat import felt
from firmware.games.baccarat.rules import BANKER, EZ, NO_COMMISSION, PLAYER, STANDARD, TIE
from firmware.games.baccarat.stakes import CHIPS, bet_name
from firmware.money import CREDIT, amount
from firmware.ui import chips, pieces, theme
from firmware.ui.screen import MENU, MIDDLE

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from firmware.games.baccarat.table import Table
    from firmware.shell.context import Context
    from firmware.ui.screen import Screen

_TAG_INSETS = {160: 1, 240: 2, 320: 5}
_WELCOME = ("Bet on Player or Banker", "and Deal. Nearer 9 wins.", "Tens and faces count 0.")

# What is special about each table: in full, and for the smallest panel.
_RULES = {
    STANDARD: ("Standard: 5% off a Banker win", "Standard: 5% comm."),
    EZ: ("EZ: Banker's 3-card 7 pushes", "EZ: Dragon 7 pushes"),
    NO_COMMISSION: ("No commission: a 6 pays half", "No comm: 6 pays half"),
}


def draw(screen: "Screen", context: "Context", table: "Table") -> "tuple[str, int, int]":
    layout = context.layout
    top = "Deal" if table.bets else "Next" if table.is_tray_open else "Chips"
    screen.taps, screen.holds = (top, "Player", "Banker"), (MENU, "Tie", "Clear")
    screen.caption = felt.caption(table)
    width, gap, font = layout.width, layout.gap, layout.caption
    chip_size = chips.chip_size(layout)
    beside_chip = width - chip_size - 1
    lines = _lines(context, table, beside_chip - 4 * gap)
    pitch = font.height - 1 if layout.size < 320 else font.height

    height = min(layout.height * 46 // 100, 104, layout.height - len(lines) * pitch - gap)
    side = width * (39 if layout.size == 160 else 38) // 100
    banker_pays = "0.95:1" if table.variant == STANDARD else "1:1"
    _spot(screen, table, PLAYER, 0, side, height, "1:1")
    _spot(screen, table, TIE, side + gap, width - 2 * (side + gap), height, f"{table.tie_pays}:1")
    _spot(screen, table, BANKER, width - side, side, height, banker_pays)

    y = height + gap // 2
    if table.is_tray_open:
        _tray(screen, y, table)
        return "", 0, 0
    chips.stack(screen, width - chip_size, y + pitch - chip_size // 2, table.chip_for(PLAYER))
    screen.words.append(f"Chip {table.settings['chip']}")
    for number, (text, colour) in enumerate(lines):
        if colour == theme.GOLD and layout.size > 160:
            screen.panel(0, y + 1, font.measure(text) + 4 * gap, pitch, theme.DARK, pitch)
            screen.text(2 * gap, y, width, text, font, colour)
        else:
            screen.text(0, y, beside_chip if number < 2 else width, text, font, colour)
        y += pitch
    y += gap // 2 + 1
    if table.shoe.position:
        return "road_view", 0, y
    if table.totals:
        return "new_shoe", 0, y
    _welcome(screen, y)
    return "", 0, 0


def _lines(context: "Context", table: "Table", width: int) -> "list[tuple[str, int]]":
    """The table's rule, then the side bets or else the score, and then any warning."""
    layout = context.layout
    in_full, in_short = _RULES[table.variant]
    rule = in_short if layout.size == 160 else in_full
    lines = [(table.notice, theme.ALERT) if table.notice else (rule, theme.MUTED)]
    stakes = [
        f"{bet_name(bet)}: {amount(table.bets[bet])}"
        for bet in sorted(table.bets)
        if bet not in felt.COLOURS  # Those three have spots of their own.
    ]
    if stakes:
        lines += [(line, theme.GOLD) for line in felt.flow(stakes, layout.caption, width)]
    elif table.settings["side_chip"]:
        lines.append((f"Side chip {table.settings['side_chip']}", theme.WHITE))
    elif table.results:
        lines.append((_score(table.results), theme.WHITE))
    else:
        lines.append(("Help is in the menu", theme.MUTED))
    if table.is_last_hand():
        lines.append(("Last hand of the shoe", theme.GOLD))
    elif trouble := context.trouble():
        lines.append((trouble, theme.ALERT))
    return lines


def _score(results: str) -> str:
    """How many hands each side has won."""
    results = results.upper()  # See `roads.MARKS`.
    player = results.count("P") + results.count("Q")
    banker = results.count("B") + results.count("C")
    return f"P {player}  B {banker}  T {len(results) - player - banker}"


def _spot(
    screen: "Screen", table: "Table", bet: str, x: int, width: int, height: int, pays: str
) -> None:
    layout, stake = screen.layout, table.bets.get(bet, 0)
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


def _tray(screen: "Screen", y: int, table: "Table") -> None:
    layout = screen.layout
    top = chips.tray(
        screen, layout.height, [chip * CREDIT for chip in CHIPS], table.chip_for(PLAYER)
    )
    text = f"Chip {table.settings['chip']}: pick a side"
    font = layout.strong if top - y >= layout.strong.height else layout.caption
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
