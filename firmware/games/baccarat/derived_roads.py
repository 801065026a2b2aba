"""The other four scoreboards, in the cell form of `roads`, and "ask the road"."""

from firmware.games.baccarat.roads import (
    BANKER_PAIR,
    IS_RED,
    MARKS,
    NO_RING,
    PLAYER_PAIR,
    ROWS,
    WINNERS,
    Road,
    read,
)
from firmware.games.baccarat.rules import BANKER, TIE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from firmware.games.baccarat.roads import Cells

# How many streaks each derived road looks back.
BIG_EYE_BOY = 1
SMALL_ROAD = 2
COCKROACH_PIG = 3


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
    for streaks in _streaks_after_each_win(results):
        colour = _latest_colour(streaks, look_back)
        if colour != "-":
            road.add(IS_RED if colour == "r" else 0)
    return road.cells


def ask(results: str, winner: str) -> str:
    """What big eye boy, small road and cockroach pig would gain: "r", "b" or "-" for each."""
    if winner == TIE:
        return "---"
    streaks = list(_streaks_after_each_win(results + MARKS[WINNERS.index(winner)]))[-1]
    return "".join(_latest_colour(streaks, n) for n in (BIG_EYE_BOY, SMALL_ROAD, COCKROACH_PIG))


def _streaks_after_each_win(results: str) -> "Iterator[list[int]]":
    """The length of every streak so far, as one list that keeps growing."""
    streaks: list[int] = []
    leader = None
    for result in results:
        winner = read(result)[0]
        if winner == TIE:
            continue
        if winner != leader:
            streaks.append(0)
            leader = winner
        streaks[-1] += 1
        yield streaks


def _latest_colour(streaks: "list[int]", look_back: int) -> str:
    if streaks[-1] == 1:  # A new streak: did the one it ended match the earlier one?
        if len(streaks) < look_back + 2:
            return "-"
        return "r" if streaks[-2] == streaks[-2 - look_back] else "b"
    if len(streaks) < look_back + 1:
        return "-"
    return "b" if streaks[-1] == streaks[-1 - look_back] + 1 else "r"
