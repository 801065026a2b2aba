"""Build the table behind the device's live odds: `python -m art.odds_table`.

firmware/games/baccarat/odds.py describes the format.
"""

import struct
from collections import Counter
from functools import cache
from itertools import combinations_with_replacement, product
from pathlib import Path

import firmware
from firmware.games.baccarat.bets import payout
from firmware.games.baccarat.rules import PLAYER, TIE
from punto.baccarat.coups import deal_totals

TABLE = Path(firmware.__file__).parent / "assets" / "odds.bin"
COLUMNS = (PLAYER, TIE, "dragon7", "lucky6")  # Each column counts the wins of one bet.


def build() -> bytes:
    orderings: Counter[tuple[tuple[int, ...], str]] = Counter()
    for points in product(range(10), repeat=6):
        player, banker = (points[0] + points[2]) % 10, (points[1] + points[3]) % 10
        for bet in _winning_bets(player, banker, points[4], points[5]):
            orderings[tuple(sorted(points)), bet] += 1
    return b"".join(
        struct.pack("<H", orderings[multiset, bet])
        for multiset in combinations_with_replacement(range(10), 6)
        for bet in COLUMNS
    )


@cache
def _winning_bets(player: int, banker: int, fifth: int, sixth: int) -> list[str]:
    coup = deal_totals(player, banker, fifth, sixth)
    return [bet for bet in COLUMNS if payout(bet, coup) > 0]


if __name__ == "__main__":
    print(f"Wrote {TABLE.write_bytes(build()):,} bytes to {TABLE}")
