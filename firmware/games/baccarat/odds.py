"""The next coup's odds for the cards not yet seen, computed a slice at a time.

The next six cards' points form one of 5,005 multisets, and all orderings of one are equally likely.
The table in assets/odds.bin has three sheets, one after another. A sheet has a row for each
multiset, in ascending order, of four little-endian 16-bit numbers. A column that is named for a bet
says how many of the orderings win it. One that ends in RETURNS adds up what a stake of 1 gets back.
"""

from array import array

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence
    from io import BufferedIOBase

RETURNS = " returns"
SHEETS = (
    ("player", "tie", "dragon7", "lucky6"),  # These settle every main bet at every table.
    ("big", "small", "panda8", "lucky6" + RETURNS),
    (
        "dragon_bonus_player",
        "dragon_bonus_player" + RETURNS,
        "dragon_bonus_banker",
        "dragon_bonus_banker" + RETURNS,
    ),
)

_COLUMNS = 4
_ROWS_A_SLICE = 160
_OPENING_COST = 4  # Starting on an opening takes about as long as this many rows.


def live_odds(
    unseen: "Sequence[int]", table: "BufferedIOBase"
) -> "Iterator[dict[str, float] | None]":
    """Yield None after each slice of work, and last each column's mean for the next coup.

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
    means: dict[str, float] = {}
    work = 0
    table.seek(0)
    for sheet in SHEETS:
        sums = [0.0] * _COLUMNS
        for highest, ways in _openings(left, 4, 0, 1):
            rows = buffer[: _COLUMNS * _endings(highest)]
            if table.readinto(rows) != 2 * len(rows):
                raise ValueError("the odds table is cut short")
            if ways:
                _add_endings(sums, ways / sequences, rows, left, highest)
            work += _endings(highest) + _OPENING_COST
            if work >= _ROWS_A_SLICE:
                work = 0
                yield None
        means.update(zip(sheet, sums))
    yield means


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
    sums: "list[float]", opening: float, rows: memoryview, left: "list[int]", lowest: int
) -> None:
    # A sum for each column. Integers are exact, and unlike floats they allocate nothing.
    first = second = third = fourth = at = 0
    for fifth in range(lowest, 10):
        count = left[fifth]
        left[fifth] = count - 1
        for sixth in range(fifth, 10):
            ways = count * left[sixth]
            first += ways * rows[at]
            second += ways * rows[at + 1]
            third += ways * rows[at + 2]
            fourth += ways * rows[at + 3]
            at += 4
        left[fifth] = count
    sums[0] += opening * first
    sums[1] += opening * second
    sums[2] += opening * third
    sums[3] += opening * fourth
