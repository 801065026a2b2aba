"""The rule engine: `step` makes one move, and all of the dealer's that follow from it. No I/O."""

from firmware.games.blackjack.hand import is_natural, points, value
from firmware.games.blackjack.table import (
    DEAL,
    DOUBLE,
    HIT,
    INSURANCE,
    INSURE,
    PLAY,
    SHOWDOWN,
    SPLIT,
    STAND,
    SURRENDER,
    Table,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable


def step(table: Table, move: str, draw: "Callable[[], int]") -> None:
    """`move` is one of `table.moves()`. A round ends in SHOWDOWN, with nothing paid yet."""
    if move == DEAL:
        _deal(table, draw)
    elif table.phase == INSURANCE:
        if move == INSURE:
            table.insurance = table.stake // 2
            table.purse -= table.insurance
        _look_for_naturals(table)
    elif move == SURRENDER:
        table.gave_up, table.phase = True, SHOWDOWN
    else:
        _play_hand(table, move, draw)


def _deal(table: Table, draw: "Callable[[], int]") -> None:
    table.purse -= table.stake
    table.stakes = [table.stake]
    table.turn = table.insurance = 0
    table.gave_up = False
    first, up_card = draw(), draw()
    table.hands = [[first, draw()]]
    table.dealer = [up_card, draw()] if table.rules.hole_card else [up_card]
    if table.rules.full_game and points(up_card) == 11 and table.purse >= table.stake // 2:
        table.phase = INSURANCE
    else:
        _look_for_naturals(table)


def _look_for_naturals(table: Table) -> None:
    is_over = is_natural(table.hands[0]) or (table.rules.full_game and is_natural(table.dealer))
    table.phase = SHOWDOWN if is_over else PLAY


def _play_hand(table: Table, move: str, draw: "Callable[[], int]") -> None:
    hands = table.hands
    hand = hands[table.turn]
    if move == DOUBLE:
        table.stakes[table.turn] += table.stake
    elif move == SPLIT:
        hands.insert(table.turn + 1, [hand.pop()])
        table.stakes.insert(table.turn + 1, table.stake)
    if move in (DOUBLE, SPLIT):
        table.purse -= table.stake
    if move != STAND:
        hand.append(draw())
    are_split_aces = move == SPLIT and points(hand[0]) == 11
    if are_split_aces:  # One card each, and no choices.
        hands[1].append(draw())
    elif move in (HIT, SPLIT) and value(hand)[0] <= 21:
        return
    elif table.turn + 1 < len(hands):
        table.turn += 1
        hands[table.turn].append(draw())
        return
    table.phase = SHOWDOWN
    if min(map(value, hands))[0] <= 21:
        while value(table.dealer)[0] < 17:
            table.dealer.append(draw())
