"""The other four scoreboards, in the cell form of `roads`."""

from firmware.games.baccarat.roads import (
    BANKER_PAIR,
    IS_RED,
    NO_RING,
    PLAYER_PAIR,
    ROWS,
    Road,
    latest_colour,
    read,
    streaks_of,
)
from firmware.games.baccarat.rules import BANKER, TIE

TYPE_CHECKING = False
if TYPE_CHECKING:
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
    so_far: list[int] = []
    for streak in streaks_of(results):
        so_far.append(0)
        for _ in range(streak):
            so_far[-1] += 1
            colour = latest_colour(so_far, look_back)
            if colour != "-":
                road.add(IS_RED if colour == "r" else 0)
    return road.cells
