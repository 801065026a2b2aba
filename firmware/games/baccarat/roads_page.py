"""The scoreboard: all five roads at once if the panel has room, and then each at full size."""

from micropython import const

from firmware.games.baccarat import derived_roads, road_view, roads
from firmware.games.baccarat.roads import ROWS
from firmware.games.baccarat.rules import BANKER, PLAYER
from firmware.inputs import CENTER, HOLD_TOP, direction
from firmware.ui import marks, theme
from firmware.ui.screen import BACK, MIDDLE, RIGHT, Screen, heading

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.shell.context import Context
    from firmware.ui.screen import Layout

_TITLES = ("Big road", "Big eye boy", "Small road", "Cockroach pig", "Bead plate")
_ALL = const(-1)
_BIG_ROAD = const(0)  # Then the derived roads, each at the index of its look-back.
_BEAD_PLATE = const(4)
_SCROLL_COLUMNS = const(5)


async def show(context: "Context") -> None:
    layout = context.layout
    board = _Scoreboard(layout, context.scratch["table"].results)
    has_room = layout.width >= 190 and layout.height >= 116
    first_page = page = _ALL if has_room else _BIG_ROAD
    while True:
        event = await context.ask(board.screen(page))
        if event == HOLD_TOP:
            return
        board.back = min(max(board.back - direction(event) * _SCROLL_COLUMNS, 0), board.hidden)
        if event == CENTER:
            page = first_page if page == _BEAD_PLATE else page + 1
            board.back = 0


class _Scoreboard:
    def __init__(self, layout: "Layout", results: str) -> None:
        self.layout = layout
        self.results = results
        self.answers = {side: roads.ask(results, side) for side in (BANKER, PLAYER)}
        self.cells = roads.big_road(results)
        self.grids = [road_view.to_marks(self.cells)]
        for look_back, shape in enumerate(road_view.DERIVED_SHAPES, 1):
            cells = derived_roads.derived_road(results, look_back)
            self.grids.append(road_view.to_marks(cells, shape))
        self.grids.append(road_view.to_marks(derived_roads.bead_plate(results), marks.BEAD))
        self.back = 0  # How many columns the player has scrolled back from the latest.
        self.hidden = 0  # The most columns that any road on the screen has no room for.

    def screen(self, page: int) -> Screen:
        screen = Screen(self.layout, "ROADS", holds=BACK)
        screen.caption = road_view.score(self.results)
        self.hidden = 0
        if page == _ALL:
            self._all_five(screen)
        else:
            self._one(screen, page)
        older, newer = "Older" if self.back < self.hidden else "", "Newer" if self.back else ""
        screen.taps = older, "Zoom" if page == _ALL else "Next road", newer
        return screen

    def _all_five(self, screen: Screen) -> None:
        layout = self.layout
        width, gap, font = layout.width, layout.gap, layout.caption
        large, small = min(layout.height // 18, 14), min(layout.height // 29, 9)
        half = (width - gap) // 2
        middle = ROWS * large + 1 + gap
        lowest = middle + ROWS * small + 1 + gap
        bead = min((layout.height - lowest - 1) // ROWS, 16)
        beads_width = (width * 2 // 5) // bead * bead + 1
        x = beads_width + gap
        right = road_view.ask_the_road(screen, width, lowest, bead * 5 // 4, self.answers) - gap
        for road, left, y, room, cell in (
            (_BIG_ROAD, 0, 0, width, large),
            (derived_roads.BIG_EYE_BOY, 0, middle, half, small),
            (derived_roads.SMALL_ROAD, width - half, middle, half, small),
            (derived_roads.COCKROACH_PIG, x, lowest, right - x, small),
            (_BEAD_PLATE, 0, lowest, beads_width, bead),
        ):
            first = self._road(screen, road, left, y, room, cell)
            # A road's name goes in its bottom right corner, unless there are marks in the way.
            first += (room - font.measure(_TITLES[road])) // cell - 2
            under = self.grids[road][first * ROWS :]
            is_clear = not any(mark for at, mark in enumerate(under) if at % ROWS > 3)
            if layout.size == 320 and road != _BEAD_PLATE and is_clear:
                y += ROWS * cell - font.height + 1
                screen.text(left, y, room - cell, _TITLES[road], font, road_view.LABEL_INK, RIGHT)
        y = lowest + ROWS * small + gap // 2
        pairs = sum(1 for result in self.results if result not in roads.MARKS[:3])
        longest = max(roads.streaks_of(self.results) or [0])
        for text in f"Longest run {longest}", f"Pairs {pairs}":
            screen.text(x, y, right - x, text, font, theme.WHITE)
            y += font.height - 2

    def _one(self, screen: Screen, road: int) -> None:
        layout = self.layout
        gap, font = layout.gap, layout.caption
        y = heading(screen, _TITLES[road])
        cell = min(
            (layout.height - y - 2 * font.height - gap - 2) // ROWS, layout.size // 15 + 1, 21
        )
        first = self._road(screen, road, 0, y, layout.width, cell)
        if self.hidden:
            screen.text(0, 0, layout.width, f"col {first + 1}", font, theme.MUTED, RIGHT)
        if road == _BIG_ROAD and cell >= font.height - 1:
            self._count_ties(screen, y, cell, first)

        y = layout.height - 2 * font.height - 2
        for side in BANKER, PLAYER:
            text = f"If {side[0].upper()}{side[1:]} next"
            screen.text(0, y, layout.width, text, font, theme.MUTED)
            answer = road_view.answer_marks(self.answers[side])
            marks.grid(
                screen, font.measure("If Banker next") + 2 * gap, y, 3, 1, font.height - 1, answer
            )
            y += font.height + 1
        screen.notes["ask"] = {"B": self.answers[BANKER], "P": self.answers[PLAYER]}

    def _road(self, screen: Screen, road: int, x: int, y: int, width: int, cell: int) -> int:
        """Returns the first column that it shows."""
        grid, columns = self.grids[road], (width - 1) // cell
        hidden = max(0, len(grid) // ROWS - columns)
        self.hidden = max(self.hidden, hidden)
        first = max(0, hidden - self.back)
        x += (width - 1 - columns * cell) // 2
        marks.grid(screen, x, y, columns, ROWS, cell, grid[first * ROWS :])
        return first

    def _count_ties(self, screen: Screen, y: int, cell: int, first: int) -> None:
        """A number on each ring that has had more than one tie."""
        layout = self.layout
        for at in range(0, len(self.cells), roads.CELL_SIZE):
            column, row, _, ties = self.cells[at : at + roads.CELL_SIZE]
            x = (column - first) * cell + 1 + (layout.width - 1) % cell // 2
            if ties > 1 and 0 < x <= layout.width - cell:
                count = str(ties) if ties < 10 else "+"
                screen.text(
                    x, y + row * cell, cell, count, layout.caption, theme.BLACK, MIDDLE, cell
                )
