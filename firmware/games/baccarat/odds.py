"""The next coup's odds for the cards not yet seen, computed a slice at a time.

The next six cards' points form one of 5,005 multisets. For each, in ascending order, the table in
assets/odds.bin says how many of its orderings end in a Player win, a tie, a Dragon 7 and a Banker
win on 6, as four little-endian 16-bit numbers. All orderings of a multiset are equally likely.
"""

from array import array

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence
    from io import BufferedIOBase

_COLUMNS = 4
_ROWS_A_SLICE = 160
_OPENING_COST = 4  # Starting on an opening takes about as long as this many rows.


class Odds:
    """Chances from 0 to 1. `banker` includes `dragon7` and `banker_six`."""

    def __init__(self, player: float, tie: float, dragon7: float, banker_six: float) -> None:
        self.player = player
        self.banker = max(1 - player - tie, dragon7 + banker_six)  # Rounding must not go below 0.
        self.tie = tie
        self.dragon7 = dragon7
        self.banker_six = banker_six


def live_odds(unseen: "Sequence[int]", table: "BufferedIOBase") -> "Iterator[Odds | None]":
    """Yield None after each slice of work, and the Odds last.

    `unseen` counts the cards worth 0 to 9 points; it is copied when the first slice starts.
    """
    left = list(unseen)
    cards = sum(left)
    if cards < 6:
        raise ValueError("odds need at least 6 cards")
    sequences = float(cards)
    for dealt in range(1, 6):
        sequences *= cards - dealt

    buffer = memoryview(array("H", range(_COLUMNS * _endings(0))))
    chances = [0.0] * _COLUMNS
    work = 0
    table.seek(0)
    for highest, ways in _openings(left, 4, 0, 1):
        rows = buffer[: _COLUMNS * _endings(highest)]
        if table.readinto(rows) != 2 * len(rows):
            raise ValueError("the odds table is cut short")
        if ways:
            _add_endings(chances, ways / sequences, rows, left, highest)
        work += _endings(highest) + _OPENING_COST
        if work >= _ROWS_A_SLICE:
            work = 0
            yield None
    yield Odds(*chances)


def _openings(left: "list[int]", cards: int, lowest: int, ways: int) -> "Iterator[tuple[int, int]]":
    """Every ascending run of `cards` points: its highest, and the ways to draw it in that order.

    While a run is being looked at, its cards are missing from `left`.
    """
    for points in range(lowest, 10):
        count = left[points]
        left[points] = count - 1
        if cards == 1:
            yield points, ways * count
        else:
            yield from _openings(left, cards - 1, points, ways * count)
        left[points] = count


def _endings(lowest: int) -> int:
    """How many ascending pairs of points start at `lowest` or above."""
    return (10 - lowest) * (11 - lowest) // 2


def _add_endings(
    chances: "list[float]", opening: float, rows: memoryview, left: "list[int]", lowest: int
) -> None:
    # These sums stay below 2**30, where MicroPython's integers are exact and allocate nothing.
    player = tie = dragon7 = banker_six = at = 0
    for fifth in range(lowest, 10):
        count = left[fifth]
        left[fifth] = count - 1
        for sixth in range(fifth, 10):
            ways = count * left[sixth]
            player += ways * rows[at]
            tie += ways * rows[at + 1]
            dragon7 += ways * rows[at + 2]
            banker_six += ways * rows[at + 3]
            at += 4
        left[fifth] = count
    chances[0] += opening * player
    chances[1] += opening * tie
    chances[2] += opening * dragon7
    chances[3] += opening * banker_six
