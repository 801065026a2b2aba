"""What a finished round pays. No I/O."""

from firmware.games.blackjack.hand import is_natural, value
from firmware.games.blackjack.table import RESULT, Table


def settle(table: Table) -> None:
    """From SHOWDOWN to RESULT."""
    table.gains = [_gain(table, hand, stake) for hand, stake in zip(table.hands, table.stakes)]
    table.net = sum(table.gains) + table.insurance * (2 if is_natural(table.dealer) else -1)
    table.purse += sum(table.stakes) + table.insurance + table.net
    table.phase = RESULT


def _gain(table: Table, hand: "list[int]", stake: int) -> int:
    total, dealer = value(hand)[0], value(table.dealer)[0]
    if table.gave_up:
        return -(stake // 2)
    if len(table.hands) == 1 and is_natural(hand):
        unit = table.rules.unit
        return 0 if is_natural(table.dealer) else stake * 3 // 2 // unit * unit
    # With no hole card, the dealer's two-card 21 is an ordinary one.
    if total > 21 or (table.rules.hole_card and is_natural(table.dealer)):
        return -stake
    if dealer > 21 or total > dealer:
        return stake
    return 0 if total == dealer else -stake
