"""Basic strategy, for several decks and a dealer who stands on soft 17, and the Hi-Lo count."""

from firmware.games.blackjack.hand import points, value
from firmware.games.blackjack.table import (
    DECLINE,
    DOUBLE,
    HIT,
    SPLIT,
    STAND,
    SURRENDER,
    Table,
)


def best_move(table: Table) -> str:
    """The best of the moves that the table allows."""
    moves, hand, up = table.moves(), table.hands[table.turn], points(table.dealer[0])
    total, is_soft = value(hand)
    if DECLINE in moves:
        return DECLINE
    if SPLIT in moves and _splits(points(hand[0]), up):
        return SPLIT
    if is_soft:
        doubles = 13 <= total <= 18 and (5 if total < 15 else 4 if total < 17 else 3) <= up <= 6
        stands = total > 18 or (total == 18 and up <= 8)
    else:
        if SURRENDER in moves and ((total == 16 and up >= 9) or (total == 15 and up == 10)):
            return SURRENDER
        doubles = 3 <= up <= 6 if total == 9 else total in (10, 11) and up < total
        stands = total >= 17 or (total >= 12 and (4 if total == 12 else 2) <= up <= 6)
    if doubles and DOUBLE in moves:
        return DOUBLE
    return STAND if stands else HIT


def hi_lo(card: int) -> int:
    worth = points(card)
    if worth <= 6:
        return 1
    return -1 if worth >= 10 else 0


def _splits(pair: int, up: int) -> bool:
    if pair in (2, 3, 7):
        return up <= 7
    if pair == 4:
        return up in (5, 6)
    if pair == 6:
        return up <= 6
    if pair == 9:
        return up <= 9 and up != 7
    return pair in (8, 11)
