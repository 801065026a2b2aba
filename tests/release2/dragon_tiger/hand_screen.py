"""RESULT: the two cards in their spots, and what the hand paid."""

from firmware.money import signed
from firmware.ui import cards, chips, pieces, theme
from firmware.ui.screen import MIDDLE, Screen

from . import felt, rules

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.shell.context import Context
    from firmware.ui.screen import Layout

    from .table import Table

SIDES = rules.DRAGON, rules.TIGER
# For each size of panel: the banner's height, and a card's greatest width and height.
_MEASURES = {160: (23, 39, 52), 240: (27, 44, 60), 320: (34, 52, 74)}


def result(context: "Context", table: "Table") -> Screen:
    screen = settled(context.layout, table)
    screen.taps = "Again" if table.staked() <= context.bankroll else "", "", "New bet"
    return screen


def settled(layout: "Layout", table: "Table") -> Screen:
    winner, net = table.winner(), table.net()
    screen = spots(layout, table, winner)
    for side, face in zip(SIDES, table.cards):
        cards.card(screen, *card_place(layout, table, side), face, winner not in (side, rules.TIE))
    if net > 0:
        outcome = pieces.BIG_WIN if winner == rules.TIE else pieces.WIN
    else:
        outcome = pieces.LOSS if net else pieces.PUSH
    text = "TIE" if winner == rules.TIE else rules.NAMES[winner].upper() + " WINS"
    y, height = _spot_height(layout) + layout.gap, _MEASURES[layout.size][0]
    y = pieces.banner(screen, y, outcome, text, signed(net), height)
    if layout.size == 320:
        _draw_each_bet(screen, y + layout.gap, table)
    return screen


def spots(layout: "Layout", table: "Table", winner: str) -> Screen:
    """The table with no cards on it. The `winner`'s spot is lit, unless that is ""."""
    screen = Screen(layout, "RESULT")
    screen.caption = f"Hand {len(table.results)}"
    height = _spot_height(layout)
    for spot in rules.DRAGON, rules.TIE, rules.TIGER:
        y = felt.draw_spot(screen, spot, height, spot == winner)
        if spot not in table.bets:
            continue
        x, width = felt.place_of(layout, spot)
        if spot != rules.TIE:
            left, top, card_width, card_height = card_place(layout, table, spot)
            if _has_room_beside(layout):
                x, width = left + card_width, x + width - left - card_width - 1
            else:
                y = top + card_height + 1
        felt.draw_stake(screen, x, y, width, height - y - layout.gap, table.bets[spot])
    return screen


def _draw_each_bet(screen: Screen, y: int, table: "Table") -> None:
    """What each bet won or lost, below its spot."""
    for spot in sorted(table.bets):
        x, width = felt.place_of(screen.layout, spot)
        gain = rules.gain(spot, table.bets[spot], table.winner())
        colour = theme.GOLD if gain > 0 else theme.MUTED
        screen.text(x, y, width, signed(gain), screen.layout.strong, colour, MIDDLE)


def _spot_height(layout: "Layout") -> int:
    below_banner = layout.body.height + 2 * layout.gap if layout.size == 320 else 0
    return layout.height - below_banner - _MEASURES[layout.size][0] - layout.gap


def _has_room_beside(layout: "Layout") -> bool:
    """Whether a stake fits beside its card. If not, it goes below."""
    needed = _MEASURES[layout.size][1] + chips.chip_size(layout) + 3 * layout.gap
    return felt.place_of(layout, rules.DRAGON)[1] >= needed


def card_place(layout: "Layout", table: "Table", side: str) -> "tuple[int, int, int, int]":
    _, width, tallest = _MEASURES[layout.size]
    x, spot_width = felt.place_of(layout, side)
    y = layout.strong.height + 2 * layout.gap + 1
    room = _spot_height(layout) - y - layout.gap - 1
    height = min(tallest, room)
    if _has_room_beside(layout):
        y += (room - height) // 2
    width = width * height // tallest
    spare = spot_width - width
    if side in table.bets and _has_room_beside(layout):
        return x + max(spare // 6, layout.gap + 1), y, width, height
    return x + spare // 2, y, width, height
