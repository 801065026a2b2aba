"""The five roads at full size, with "ask the road" under each."""

from micropython import const

from firmware.games.baccarat import derived_roads, road_view, roads
from firmware.games.baccarat.rules import BANKER, PLAYER
from firmware.inputs import CENTER, HOLD_TOP, direction
from firmware.ui.screen import BACK, Screen, below_heading, heading, paint_box
from firmware.ui.theme import MUTED, PAPER, WHITE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from framebuf import FrameBuffer

    from firmware.games.baccarat.roads import Cells
    from firmware.shell.context import Context
    from firmware.ui.font import Font
    from firmware.ui.screen import Layout

_TITLES = ("Big road", "Big eye boy", "Small road", "Cockroach pig", "Bead plate")
_BIG_ROAD = const(0)  # Then the derived roads, each at the index of its look-back.
_BEAD_PLATE = const(4)


async def show(context: "Context") -> None:
    results = context.scratch["table"].results
    layout = context.layout
    columns = (layout.width - 1) // _cell_size(layout)
    answers = [derived_roads.ask(results, side) for side in (BANKER, PLAYER)]
    road = _BIG_ROAD
    while True:
        cells = bytes(_cells(road, results))
        first = latest = max(0, road_view.column_count(cells) - columns)
        while (
            event := await context.ask(_screen(layout, road, cells, first, latest, answers))
        ) != CENTER:
            if event == HOLD_TOP:
                return
            scroll = direction(event) * (columns // 2)
            first = min(max(first + scroll, 0), latest)
        road = (road + 1) % len(_TITLES)


def _cells(road: int, results: str) -> "Cells":
    if road == _BIG_ROAD:
        return roads.big_road(results)
    if road == _BEAD_PLATE:
        return derived_roads.bead_plate(results)
    return derived_roads.derived_road(results, road)


def _cell_size(layout: "Layout") -> int:
    return (layout.height - below_heading(layout) - 2 * layout.small.height - 5) // roads.ROWS


def _screen(
    layout: "Layout", road: int, cells: bytes, first: int, latest: int, answers: "list[str]"
) -> Screen:
    taps = "Older" if first > 0 else "", "Next road", "Newer" if first < latest else ""
    screen = Screen(layout, "ROADS", taps, BACK)
    small, size = layout.small, _cell_size(layout)
    y = heading(screen, _TITLES[road], f"col {first + 1}" if latest else "")
    road_view.board(screen, 0, y, layout.width, size, cells, first, _PAINTERS[road])
    y, side = layout.height - 2 * small.height - 2, small.height - 2
    for name, answer in zip(("Banker", "Player"), answers):
        screen.text(0, y, layout.width, f"If {name} next", small, MUTED)
        x = 15 * small.width
        screen.box(x, y, 3 * (small.height + 2) + 2, small.height, PAPER, 1)
        for index, colour in enumerate(answer):
            if colour != "-":
                flags = roads.IS_RED * (colour == "r")
                place = x + 3 + index * (small.height + 2), y + 1, side, side
                screen.add(*place, _paint_answer, _PAINTERS[index + 1], flags, small)
        y += small.height + 2
    screen.notes["ask"] = {"B": answers[0], "P": answers[1]}
    return screen


def _paint_answer(
    canvas: "FrameBuffer",
    x: int,
    y: int,
    size: int,
    _height: int,
    paint: "Callable[..., None]",
    flags: int,
    font: "Font",
) -> None:
    paint(canvas, x, y, size, flags, 0, font)


def _paint_dot(
    canvas: "FrameBuffer", x: int, y: int, size: int, flags: int, *_unused: object
) -> None:
    inset = 0 if flags & roads.IS_RED else size // 8  # Blue is smaller, for eyes that confuse them.
    size -= 2 * inset
    paint_box(canvas, x + inset, y + inset, size, size, road_view.colour_of(flags), size // 3)


def _paint_slash(
    canvas: "FrameBuffer", x: int, y: int, size: int, flags: int, *_unused: object
) -> None:
    for shift in range(1 + size // 5 - (not flags & roads.IS_RED)):
        colour = road_view.colour_of(flags)
        canvas.line(x + shift, y + size - 1, x + size - 1, y + shift, colour)
        canvas.line(x, y + size - 1 - shift, x + size - 1 - shift, y, colour)


def _paint_bead(
    canvas: "FrameBuffer", x: int, y: int, size: int, flags: int, ties: int, font: "Font"
) -> None:
    paint_box(canvas, x, y, size, size, road_view.colour_of(flags), size // 3)
    letter = "T" if ties else "B" if flags & roads.IS_RED else "P"
    font.draw(
        canvas, x + (size - font.width + 1) // 2, y + (size - font.height + 1) // 2, letter, WHITE
    )


_PAINTERS: "tuple[Callable[..., None], ...]" = (
    road_view.paint_ring,
    road_view.paint_ring,
    _paint_dot,
    _paint_slash,
    _paint_bead,
)
