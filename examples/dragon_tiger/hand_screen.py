"""RESULT: the two cards in their spots, and what the hand paid."""

from firmware.money import signed
from firmware.ui import cards, chips, pieces
from firmware.ui.screen import Screen

from . import felt, road, rules

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.shell.context import Context
    from firmware.ui.screen import Layout

    from .table import Table

SIDES = rules.DRAGON, rules.TIGER
# For each size of panel: the banner's height, and a card's greatest width and height.
_MEASURES = {160: (23, 39, 52), 240: (27, 44, 60), 320: (30, 54, 74)}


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
    pieces.banner(screen, y, outcome, text, signed(net), height)
    return screen


def spots(layout: "Layout", table: "Table", winner: str) -> Screen:
    """The table with no cards on it. Until there is a `winner`, the road gives nothing away."""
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
    if layout.size == 320:
        road.draw(screen, layout.width, table.results if winner else table.results[:-1])
    return screen


def _spot_height(layout: "Layout") -> int:
    bottom = road.top_of(layout) - layout.gap if layout.size == 320 else layout.height
    return bottom - _MEASURES[layout.size][0] - layout.gap


def _has_room_beside(layout: "Layout") -> bool:
    """Whether a stake fits beside its card. If not, it goes below."""
    needed = _MEASURES[layout.size][1] + chips.chip_size(layout) + 3 * layout.gap
    return felt.place_of(layout, rules.DRAGON)[1] >= needed


def card_place(layout: "Layout", table: "Table", side: str) -> "tuple[int, int, int, int]":
    _, width, tallest = _MEASURES[layout.size]
    x, spot_width = felt.place_of(layout, side)
    y = layout.strong.height + 2 * layout.gap + 1
    height = min(tallest, _spot_height(layout) - y - layout.gap - 1)
    width = width * height // tallest
    room = spot_width - width
    if side in table.bets and _has_room_beside(layout):
        return x + max(room // 6, layout.gap + 1), y, width, height
    return x + room // 2, y, width, height
