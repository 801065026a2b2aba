"""The Roads page: all five roads at once if the panel has room, and then each at full size."""

from micropython import const

from firmware.games.baccarat import roads
from firmware.games.baccarat.scoreboard import Scoreboard, score
from firmware.inputs import CENTER, HOLD_TOP, direction
from firmware.ui import marks, theme
from firmware.ui.screen import BACK, MIDDLE, RIGHT, Screen, heading

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from firmware.shell.context import Context
    from firmware.ui.screen import Layout

_TITLES = ("Big road", "Big eye boy", "Small road", "Cockroach pig", "Bead plate")
_ALL = const(-1)
_BIG_ROAD = const(0)
_BIG_EYE_BOY = const(1)
_SMALL_ROAD = const(2)
_COCKROACH_PIG = const(3)
_BEAD_PLATE = const(4)
_ROWS = const(6)
_SCROLL_COLUMNS = const(5)


async def show(context: "Context") -> None:
    await show_results(context, context.scratch["table"].results)


async def show_results(context: "Context", results: str) -> None:
    """Scorecard opens the page through this too."""
    layout = context.layout
    view = _View(layout, results)
    has_room = layout.width >= 190 and layout.height >= 116
    first_page = view.page = _ALL if has_room else _BIG_ROAD
    while True:
        event = await context.ask(view.draw)
        if event == HOLD_TOP:
            return
        view.back = min(max(view.back - direction(event) * _SCROLL_COLUMNS, 0), view.hidden)
        if event == CENTER:
            view.page = first_page if view.page == _BEAD_PLATE else view.page + 1
            view.back = 0


class _View:
    def __init__(self, layout: "Layout", results: str) -> None:
        scoreboard = Scoreboard(results)
        self.grids, self.asked, self.answers = (
            scoreboard.all_five(),
            scoreboard.asked,
            scoreboard.answers,
        )
        self.ties, self.figures = _repeated_ties(results), _figures(results)
        self.layout = layout
        self.page = _BIG_ROAD
        self.back = 0  # How many columns the player has scrolled back from the latest.
        self.hidden = 0  # The most columns that any road on the screen has no room for.

    def draw(self) -> Screen:
        screen = Screen(self.layout, "ROADS", holds=BACK)
        screen.caption, screen.notes["ask"] = self.figures[0], self.answers
        self.hidden = 0
        if self.page == _ALL:
            self._all_five(screen)
        else:
            self._one(screen)
        older, newer = "Older" if self.back < self.hidden else "", "Newer" if self.back else ""
        screen.taps = older, "Zoom" if self.page == _ALL else "Next road", newer
        return screen

    def _all_five(self, screen: Screen) -> None:
        layout = self.layout
        width, gap, font = layout.width, layout.gap, layout.caption
        large, small = min(layout.height // 18, 14), min(layout.height // 29, 9)
        half = (width - gap) // 2
        middle = _ROWS * large + 1 + gap
        lowest = middle + _ROWS * small + 1 + gap
        bead = min((layout.height - lowest - 1) // _ROWS, 16)
        x = width * 2 // 5 // bead * bead + 1 + gap
        size = bead * 5 // 4
        marks.grid(screen, width - 2 * size - 1, lowest, 2, 4, size, self.asked)
        between = width - 2 * size - 1 - gap - x
        for road, left, y, room, cell in (
            (_BIG_ROAD, 0, 0, width, large),
            (_BIG_EYE_BOY, 0, middle, half, small),
            (_SMALL_ROAD, width - half, middle, half, small),
            (_COCKROACH_PIG, x, lowest, between, small),
            (_BEAD_PLATE, 0, lowest, x - gap, bead),
        ):
            first = self._road(screen, road, left, y, room, cell)
            # A road's name goes in its bottom right corner, unless there are marks in the way.
            first += max(0, (room - font.measure(_TITLES[road])) // cell - 2)
            under = self.grids[road][first * _ROWS :]
            is_clear = not any(mark for at, mark in enumerate(under) if at % _ROWS > 3)
            if layout.size == 320 and road != _BEAD_PLATE and is_clear:
                y += _ROWS * cell - font.height + 1
                screen.text(left, y, room - cell, _TITLES[road], font, theme.LINE, RIGHT)
        y = lowest + _ROWS * small + gap // 2
        for text in self.figures[1:]:
            screen.text(x, y, between, text, font)
            y += font.height - 2

    def _one(self, screen: Screen) -> None:
        layout = self.layout
        width, gap, font = layout.width, layout.gap, layout.caption
        y = heading(screen, _TITLES[self.page])
        room = layout.height - y - 2 * font.height - gap - 2
        cell = min(room // _ROWS, layout.size // 15 + 1, 21)
        first = self._road(screen, self.page, 0, y, width, cell)
        if self.hidden:
            screen.text(0, 0, width, f"col {first + 1}", font, theme.MUTED, RIGHT)
        if self.page == _BIG_ROAD and cell >= font.height - 1:
            for column, row, flags, ties in self.ties:
                x = (column - first) * cell + 1 + (width - 1) % cell // 2
                if 0 < x <= width - cell:
                    _tie_count(screen, x, y + row * cell + 1, cell - 1, flags, ties)

        x, y = font.measure("If Banker next") + 2 * gap, layout.height - 2 * font.height - 2
        for text, cells in ("If Banker next", self.asked[1:4]), ("If Player next", self.asked[5:]):
            screen.text(0, y, width, text, font, theme.MUTED)
            marks.grid(screen, x, y, 3, 1, font.height - 1, cells)
            y += font.height + 1

    def _road(self, screen: Screen, road: int, x: int, y: int, width: int, cell: int) -> int:
        """Returns the first column that it shows."""
        grid, columns = self.grids[road], (width - 1) // cell
        hidden = max(0, len(grid) // _ROWS - columns)
        self.hidden = max(self.hidden, hidden)
        first = max(0, hidden - self.back)
        x += (width - 1) % cell // 2
        marks.grid(screen, x, y, columns, _ROWS, cell, grid[first * _ROWS :])
        return first


def _tie_count(screen: Screen, x: int, y: int, size: int, flags: int, ties: int) -> None:
    """A figure cannot be read over a ring and a slash, so the ring's colour fills the cell."""
    colour = theme.RED if flags & roads.IS_RED else theme.BLUE
    screen.panel(x, y, size, size, theme.GREEN if flags & roads.NO_RING else colour, 2)
    count = str(ties) if ties < 10 else "+"
    screen.text(x, y - 1, size, count, screen.layout.caption, theme.WHITE, MIDDLE, size + 1)


def _repeated_ties(results: str) -> "list[roads.Cells]":
    """Each cell of the big road that has more than one tie."""
    cells, size = roads.big_road(results), roads.CELL_SIZE
    return [cells[at : at + size] for at in range(0, len(cells), size) if cells[at + 3] > 1]


def _figures(results: str) -> "tuple[str, str, str]":
    """The score, the longest run and the pairs, in words."""
    pairs = sum(sum(roads.read(result)[1:]) for result in results)
    longest = max(roads.streaks_of(results) or [0])
    return score(results), f"Longest run {longest}", f"Pairs {pairs}"
