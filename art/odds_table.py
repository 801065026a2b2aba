"""Build the table behind the device's live odds: `python -m art.odds_table`.

firmware/games/baccarat/odds.py describes the format.
"""

from collections import Counter
from functools import cache
from itertools import combinations_with_replacement, product
from pathlib import Path

import numpy as np

import firmware
from firmware.games.baccarat.bets import payout
from firmware.games.baccarat.odds import RETURNS, SHEETS
from punto.baccarat.coups import deal_totals

TABLE = Path(firmware.__file__).parent / "assets" / "odds.bin"


def build() -> bytes:
    deals: dict[tuple[int, ...], Counter[tuple[int, int, int, int]]] = {
        multiset: Counter() for multiset in combinations_with_replacement(range(10), 6)
    }
    for points in product(range(10), repeat=6):
        player, banker = (points[0] + points[2]) % 10, (points[1] + points[3]) % 10
        deals[tuple(sorted(points))][player, banker, points[4], points[5]] += 1
    rows = [
        np.array(list(each.values())) @ [_columns(*deal) for deal in each]
        for each in deals.values()
    ]
    return b"".join(
        sheet.astype("<u2").tobytes() for sheet in np.hsplit(np.array(rows), len(SHEETS))
    )


@cache
def _columns(player: int, banker: int, fifth: int, sixth: int) -> list[int]:
    """What one ordering adds to each column of every sheet."""
    coup = deal_totals(player, banker, fifth, sixth)
    return [
        payout(column.removesuffix(RETURNS), coup) // 100 + 1
        if column.endswith(RETURNS)
        else payout(column, coup) > 0
        for sheet in SHEETS
        for column in sheet
    ]


if __name__ == "__main__":
    print(f"Wrote {TABLE.write_bytes(build()):,} bytes to {TABLE}")
