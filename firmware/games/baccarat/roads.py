"""A shoe's results, one letter a coup, the five roads that they draw, and "ask the road".

A road is a flat run of cells in play order, four numbers each: column, row, flags and ties.
Bytes hold the roads of 255 coups, far more than a shoe; pass a list as `cells` for longer ones.
"""

from firmware.games.baccarat.rules import BANKER, PLAYER, TIE, Coup, is_pair

TYPE_CHECKING = False
if TYPE_CHECKING:
    Cells = bytearray | list[int]

ROWS = 6
CELL_SIZE = 4

PLAYER_PAIR = 1
BANKER_PAIR = 2
IS_RED = 4  # Banker's colour; without it a cell is blue.
NO_RING = 8  # The cell holds only ties.

# How many streaks each derived road looks back.
BIG_EYE_BOY = 1
SMALL_ROAD = 2
COCKROACH_PIG = 3
DERIVED_ROADS = (BIG_EYE_BOY, SMALL_ROAD, COCKROACH_PIG)

WINNERS = (PLAYER, BANKER, TIE)
MARKS = "PBTpbtQCUqcu"  # The three winners with no pair, a Player pair, a Banker pair, and both.


def mark(coup: Coup) -> str:
    pairs = PLAYER_PAIR * is_pair(coup.player) + BANKER_PAIR * is_pair(coup.banker)
    return MARKS[3 * pairs + WINNERS.index(coup.winner)]


def read(mark: str) -> "tuple[str, bool, bool]":
    """The winner, and whether Player and Banker had pairs."""
    pairs, winner = divmod(MARKS.index(mark), 3)
    return WINNERS[winner], bool(pairs & PLAYER_PAIR), bool(pairs & BANKER_PAIR)


class Road:
    """Places cells: down a column while the colour holds, then right as a dragon tail."""

    def __init__(self, cells: "Cells | None") -> None:
        self.cells = bytearray() if cells is None else cells
        self._first_free = [0] * ROWS  # Each row is free from this column on.
        self._turned = False

    def add(self, flags: int) -> None:
        cells, first_free = self.cells, self._first_free
        if cells and cells[-2] & IS_RED == flags & IS_RED:
            column, row = cells[-4], cells[-3]
            self._turned = self._turned or row == ROWS - 1 or first_free[row + 1] > column
            column, row = (column + 1, row) if self._turned else (column, row + 1)
        else:
            column, row, self._turned = first_free[0], 0, False
        first_free[row] = column + 1
        cells.append(column)
        cells.append(row)
        cells.append(flags)
        cells.append(0)


def big_road(results: str, cells: "Cells | None" = None) -> "Cells":
    road = Road(cells)
    cells = road.cells
    for result in results:
        index = MARKS.index(result)  # Not `read`, which would allocate for every coup.
        winner = WINNERS[index % 3]
        colour = IS_RED if winner == BANKER else 0
        if winner == TIE:
            if not cells:
                road.add(NO_RING)
            cells[-1] += 1
        elif cells and cells[-2] & NO_RING:
            cells[-2] ^= NO_RING | colour  # The first ring inherits the leading ties.
        else:
            road.add(colour)
        cells[-2] |= index // 3
    return cells


def streaks_of(results: str) -> "list[int]":
    """The length of each run of wins by one side. A tie does not end a run."""
    streaks: list[int] = []
    leader = TIE
    for result in results:
        winner = WINNERS[MARKS.index(result) % 3]
        if winner == TIE:
            continue
        if winner != leader:
            streaks.append(0)
            leader = winner
        streaks[-1] += 1
    return streaks


def ask(results: str, winner: str) -> str:
    """What big eye boy, small road and cockroach pig would gain: "r", "b" or "-" for each."""
    if winner == TIE:
        return "---"
    streaks = streaks_of(results + MARKS[WINNERS.index(winner)])
    return "".join(latest_colour(streaks, look_back) for look_back in DERIVED_ROADS)


def latest_colour(streaks: "list[int]", look_back: int) -> str:
    """What the latest win adds to the derived road that looks this many streaks back."""
    if streaks[-1] == 1:  # A new streak: did the one it ended match the earlier one?
        if len(streaks) < look_back + 2:
            return "-"
        return "r" if streaks[-2] == streaks[-2 - look_back] else "b"
    if len(streaks) < look_back + 1:
        return "-"
    return "b" if streaks[-1] == streaks[-1 - look_back] + 1 else "r"


def bead_plate(results: str, cells: "Cells | None" = None) -> "Cells":
    """A cell for every coup. A tie has the flag NO_RING, and 1 for its ties."""
    cells = bytearray() if cells is None else cells
    for number, result in enumerate(results):
        winner, player_pair, banker_pair = read(result)
        colour = NO_RING if winner == TIE else IS_RED if winner == BANKER else 0
        cells.append(number // ROWS)
        cells.append(number % ROWS)
        cells.append(colour | PLAYER_PAIR * player_pair | BANKER_PAIR * banker_pair)
        cells.append(int(winner == TIE))
    return cells


def derived_road(results: str, look_back: int, cells: "Cells | None" = None) -> "Cells":
    """Here IS_RED means that the big road repeats itself, and blue that it breaks."""
    road = Road(cells)
    so_far: list[int] = []
    for streak in streaks_of(results):
        so_far.append(0)
        for _ in range(streak):
            so_far[-1] += 1
            colour = latest_colour(so_far, look_back)
            if colour != "-":
                road.add(IS_RED if colour == "r" else 0)
    return road.cells
