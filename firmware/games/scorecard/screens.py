"""SCORE: a spot for each winner, the latest hand's pairs, and the roads."""

from micropython import const

from firmware.games.baccarat.roads import BANKER_PAIR, PLAYER_PAIR, ROWS
from firmware.games.baccarat.rules import BANKER, PLAYER, TIE
from firmware.games.baccarat.scoreboard import Scoreboard, wins
from firmware.games.baccarat.screens.felt import COLOURS
from firmware.games.baccarat.stakes import bet_name
from firmware.inputs import BOTTOM, CENTER, HOLD_CENTER, TOP
from firmware.ui import marks, pieces, theme
from firmware.ui.screen import MENU, MIDDLE, Screen

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from firmware.games.scorecard.sheet import Sheet
    from firmware.ui.screen import Layout

PAIR_TARGETS = {"Player pair": PLAYER_PAIR, "Banker pair": BANKER_PAIR}

_LEAST_BIG_CELL = const(6)  # The derived roads are left out if they would make it smaller.
_LARGEST_CELL = const(13)
_WELCOME = ("Keep score at a real table", "Tap each hand's winner.", "Undo is in the menu.")


def draw(layout: "Layout", sheet: "Sheet") -> Screen:
    results = sheet.results
    taps = ("", "", "") if sheet.is_full() else ("Tie", "Player", "Banker")
    screen = Screen(layout, "SCORE", taps, (MENU, "Roads", "Pairs" if results else ""))
    screen.title = f"Shoe {sheet.number}"
    screen.caption = "Full: New shoe" if sheet.is_full() else f"Next: hand {len(results) + 1}"

    width, gap = layout.width, layout.gap
    side = width * (39 if layout.size == 160 else 38) // 100
    player, banker, tie = wins(results)
    for winner, button, count, x, wide in (
        (PLAYER, CENTER, player, 0, side),
        (TIE, TOP, tie, side + gap, width - 2 * (side + gap)),
        (BANKER, BOTTOM, banker, width - side, side),
    ):
        y = screen.region(_spot, winner, count, winner == sheet.winner(), x, wide)
        if not sheet.is_full():
            screen.target(x, 0, wide, y, bet_name(winner), button)
    y += gap
    if results or sheet.number > 1:
        y = screen.region(_pairs, y, side, len(results), sheet.pairs()) + gap
        screen.region(_roads, y, results)
        screen.target(0, y, width, layout.height - y, "Roads", HOLD_CENTER)
    else:
        screen.region(_welcome, y)
    return screen


def _spot(screen: Screen, winner: str, count: int, is_latest: bool, x: int, width: int) -> int:
    """How many hands this side has won. Returns the y below it."""
    layout = screen.layout
    inset = layout.size // 100
    if layout.size == 240:  # The count fits beside the name, which leaves more for the roads.
        height = layout.strong.height + 2 * inset
        pieces.outline(screen, x, 0, width, height, is_latest)
        name = winner.upper() if count < 100 else winner[0].upper()
        pieces.tag(screen, x + inset, inset, width - 2 * inset, name, str(count), COLOURS[winner])
        return height
    font = layout.title if layout.size == 320 else layout.strong
    height = layout.strong.height + font.height + 2 * inset - 2
    pieces.outline(screen, x, 0, width, height, is_latest)
    y = pieces.tag(screen, x + inset, inset, width - 2 * inset, winner.upper(), "", COLOURS[winner])
    colour = theme.GOLD if is_latest else theme.WHITE
    screen.text(x + 1, y - 1, width - 2, str(count), font, colour, MIDDLE, height - y)
    return height


def _pairs(screen: Screen, y: int, width: int, hand: int, pairs: int) -> int:
    """The latest hand's number, between a switch for each of its pairs. Returns the y below."""
    layout = screen.layout
    font = layout.caption
    height = font.height + (0 if layout.size < 320 else 13 if layout.has_touch else 7)
    for side, flag, x in (PLAYER, PLAYER_PAIR, 0), (BANKER, BANKER_PAIR, layout.width - width):
        is_marked = pairs & flag
        screen.panel(x, y, width, height, COLOURS[side] if is_marked else theme.SHADE, height)
        text, colour = ("Pair", theme.WHITE) if is_marked else ("no pair", theme.MUTED)
        screen.text(x, y, width, text, layout.body if is_marked else font, colour, MIDDLE, height)
        if hand:
            screen.target(x, y, width, height, bet_name(side) + " pair")
    if hand:
        text = f"Hand {hand}" if layout.size > 160 else f"#{hand}"
        screen.text(width, y, layout.width - 2 * width, text, font, theme.WHITE, MIDDLE, height)
    return y + height


def _roads(screen: Screen, y: int, results: str) -> None:
    """The big road and "ask the road", over the three derived roads if there is room."""
    layout, scoreboard = screen.layout, Scoreboard(results)
    width, bottom, gap = layout.width, layout.height, layout.gap
    small = 5 if layout.size == 320 else 4
    lowest = bottom - ROWS * small - 1
    if lowest - gap - y > ROWS * _LEAST_BIG_CELL:
        third = (width - 2 * gap) // 3
        for place, grid in enumerate(scoreboard.all_five()[1:4]):
            _latest(screen, grid, place * (width - third) // 2, lowest, third, small)
        bottom = lowest - gap

    cell = min((bottom - y - 1) // ROWS, _LARGEST_CELL)
    y += (bottom - y - ROWS * cell - 1) // 2
    size = ROWS * cell // 4
    _latest(screen, scoreboard.big_road, 0, y, width - 2 * size - 1 - gap, cell)
    marks.grid(screen, width - 2 * size - 1, y, 2, 4, size, scoreboard.asked)
    screen.notes["ask"] = scoreboard.answers


def _latest(screen: Screen, grid: bytes, x: int, y: int, width: int, cell: int) -> None:
    """As many of a road's last columns as fit."""
    columns = (width - 1) // cell
    marks.grid(screen, x, y, columns, ROWS, cell, grid[-columns * ROWS :])


def _welcome(screen: Screen, y: int) -> None:
    layout = screen.layout
    font = layout.caption if layout.size == 160 else layout.strong
    screen.panel(0, y, layout.width, layout.height - y, theme.DARK)
    y += (layout.height - y - len(_WELCOME) * font.height) // 2
    for line, colour in zip(_WELCOME, (theme.GOLD, theme.WHITE, theme.WHITE)):
        y = screen.paragraph(1, y, layout.width - 2, line, font, colour, MIDDLE)
