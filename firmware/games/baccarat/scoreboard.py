"""All that the Roads page shows, worked out once from the shoe's results."""

from firmware.games.baccarat import derived_roads, road_marks, roads
from firmware.ui import marks


def grids(results: str) -> "list[bytes]":
    """The big road, the three derived roads and the bead plate."""
    found = [road_marks.big_road(results)]
    for look_back, shape in enumerate(road_marks.DERIVED_SHAPES, 1):
        found.append(road_marks.to_marks(derived_roads.derived_road(results, look_back), shape))
    return found + [road_marks.to_marks(derived_roads.bead_plate(results), marks.BEAD)]


def repeated_ties(results: str) -> "list[tuple[int, int, int]]":
    """The column, row and count of each ring of the big road that has more than one tie."""
    cells = roads.big_road(results)
    places = range(0, len(cells), roads.CELL_SIZE)
    return [(cells[at], cells[at + 1], cells[at + 3]) for at in places if cells[at + 3] > 1]


def figures(results: str) -> "tuple[str, str, str]":
    """The score, the longest run and the pairs, in words."""
    hands = [roads.read(result) for result in results]
    player, banker, tie = ([hand[0] for hand in hands].count(side) for side in roads.WINNERS)
    pairs = [has_pair for hand in hands for has_pair in hand[1:] if has_pair]
    longest = max(roads.streaks_of(results) or [0])
    return f"P {player}  B {banker}  T {tie}", f"Longest run {longest}", f"Pairs {len(pairs)}"
