"""Running totals with a graph of the bankroll, then the latest hands."""

from micropython import const

from firmware.games.baccarat.stakes import bet_name
from firmware.inputs import CENTER, HOLD_TOP, direction
from firmware.modules import Borrowed
from firmware.money import CREDIT, STARTING_BANKROLL, amount, signed
from firmware.ui.screen import BACK, RIGHT, Screen, below_heading, heading
from firmware.ui.theme import ALERT, DARK, FELT, GOLD, MUTED, WHITE

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from framebuf import FrameBuffer

    from firmware.shell.context import Context
    from firmware.ui.screen import Layout

    Stroke = tuple[int, int]  # The bankroll before a hand, and after it.

_HANDS = const(30)
_MOST_STRETCH = const(10)
_LEAST_LINES_FOR_GRAPH = const(3)


async def show(context: "Context") -> None:
    layout = context.layout
    with Borrowed():
        rows, strokes, expected = _read_the_past(context)
    figures = _figures(layout, context.scratch["table"].totals, signed(expected))
    lines = (layout.height - below_heading(layout)) // layout.caption.height
    most_rows = lines - 1  # The first line has the headings.
    graph_page = 0 if not rows or lines - len(figures) >= _LEAST_LINES_FOR_GRAPH else 1
    page_count = graph_page + 1 + (len(rows) + most_rows - 1) // most_rows
    page = 0

    def view() -> Screen:
        taps = ("Prev", "Done", "Next") if rows else ("", "Done", "")
        screen = Screen(layout, "HISTORY", taps, BACK)
        y = heading(screen, "History", f"{page + 1}/{page_count}" if rows else "")
        if page == 0:
            y = _summary(screen, y, figures)
        if page == graph_page and rows:
            _graph(screen, y + layout.gap, strokes)
        if page > graph_page:
            first = (page - graph_page - 1) * most_rows
            _list(screen, y, rows[first : first + most_rows])
        return screen

    while (event := await context.ask(view)) not in (CENTER, HOLD_TOP):
        page = (page + direction(event)) % page_count


def _read_the_past(context: "Context") -> "tuple[list[str], list[Stroke], int]":
    """The list's rows, latest first, the graph's strokes, latest last, and the expected result."""
    from firmware.games.baccarat import history

    table, rows, strokes = context.scratch["table"], [], []
    lines = history.latest(context.read_journal(), table.totals.get("hands", 0), _HANDS)
    while lines:
        hand = history.Hand(lines.pop())
        coup = hand.coup
        winner = bet_name(coup.winner) if _is_wide(context.layout) else coup.winner[0].upper()
        totals = f"{coup.player_total} {coup.banker_total}"
        rows.append(f"{hand.number} {winner} {totals} {signed(hand.net)}")
        strokes.append((hand.bankroll - hand.net, hand.bankroll))
    strokes.reverse()
    if strokes and _is_fresh_start(strokes[-1][1], context.bankroll):
        strokes.append((context.bankroll, context.bankroll))
    return rows, strokes, history.expected(table.stakes)


def _is_wide(layout: "Layout") -> bool:
    return layout.width > 150


def _figures(layout: "Layout", totals: "dict[str, int]", expected: str) -> "list[tuple[str, str]]":
    """The summary's labels and values."""
    width, small = layout.width, layout.caption
    wins = " ".join(
        f"{side[0].upper()}{totals.get(side, 0)}" for side in ("player", "banker", "tie")
    )
    hands, rated = totals.get("hands", 0), totals.get("rated hands", 0)
    net = signed(totals.get("net", 0))
    rows = [(f"Hands {hands:,}", wins)]
    if small.measure(" ".join(rows[0])) > width:
        rows = [("Hands", f"{hands:,}"), ("", wins)]
    rows += [("Staked", amount(totals.get("staked", 0))), ("Net", net)]
    if 0 < rated < hands:  # The earlier hands were played before their stakes were kept by kind.
        rows.append((f"Last {rated:,}", signed(totals["rated net"])))
    if rated:
        label = "Expected by the house edge"
        rows.append((label if small.measure(label + expected) < width else "Expected", expected))
    return rows


def _summary(screen: Screen, y: int, figures: "list[tuple[str, str]]") -> int:
    width, small = screen.layout.width, screen.layout.caption
    for label, value in figures:
        screen.text(0, y, width, label, small, MUTED)
        left = small.measure(label) + 2
        screen.text(left, y, width - left, value, small, WHITE, RIGHT)
        y += small.height
    return y


def _graph(screen: Screen, y: int, strokes: "list[Stroke]") -> None:
    """Credits that came between two hands, from a fresh start or another game, leave a gap."""
    width, small = screen.layout.width, screen.layout.caption
    fresh_starts = [
        at for at in range(1, len(strokes)) if _is_fresh_start(strokes[at - 1][1], strokes[at][0])
    ]
    low, high = min(map(min, strokes)), max(map(max, strokes))
    # The starting bankroll is left off if it is so far away that the line would be flat.
    reach = _MOST_STRETCH * (high - low)
    shows_start = low - reach <= STARTING_BANKROLL <= high + reach
    if shows_start:
        low, high = min(low, STARTING_BANKROLL), max(high, STARTING_BANKROLL)
    height = screen.layout.height - y - small.height

    def level(bankroll: int) -> int:
        return (height - 7) * (high - bankroll) // (high - low or 1)

    levels = bytes(level(bankroll) for stroke in strokes for bankroll in stroke)
    start = level(STARTING_BANKROLL) if shows_start else -1
    screen.panel(0, y, width, height, DARK)
    screen.add(3, y + 3, width - 6, height - 5, _paint_graph, levels, start, fresh_starts)
    span = f"{amount(low // 100 * 100)} to {amount((high + 99) // 100 * 100)}"
    screen.text(0, y + height, width, span, small, MUTED, RIGHT)
    key = "Start " + amount(STARTING_BANKROLL)
    if shows_start and small.measure(key + span) + 12 < width:
        for x in 0, 4:
            screen.box(x, y + height + small.height // 2, 2, 1, MUTED)
        screen.text(8, y + height, width, key, small, MUTED)
    if fresh_starts:
        screen.text(3, y, width, "Fresh start", small, ALERT, height=height)


def _is_fresh_start(before: int, after: int) -> bool:
    """The player may have gone broke here and then played elsewhere, or the other way round."""
    return before < after and (before < CREDIT or after == STARTING_BANKROLL)


def _list(screen: Screen, y: int, rows: "list[str]") -> None:
    layout = screen.layout
    sides = "Player Banker" if layout.size == 320 else "P B"
    _row(screen, y, f"Hand {'Winner' if _is_wide(layout) else 'Won'} {sides} Net", MUTED, MUTED)
    for row in rows:
        y += layout.caption.height
        _row(screen, y, row, WHITE, GOLD if "+" in row else MUTED)


def _row(screen: Screen, y: int, text: str, colour: int, net_colour: int) -> None:
    """Each word of `text` goes in a column. The row is one item, which takes less memory."""
    layout = screen.layout
    screen.words.append(text)
    look = layout, text, colour, net_colour
    screen.add(0, y, layout.width, layout.caption.height, _paint_row, *look)


def _paint_row(
    canvas: "FrameBuffer",
    x: int,
    y: int,
    width: int,
    _height: int,
    layout: "Layout",
    text: str,
    colour: int,
    net_colour: int,
) -> None:
    font, words = layout.caption, text.split()
    font.draw(canvas, x, y, words[0], colour, FELT)
    middles = (26, 45, 63) if layout.size == 320 else (33, 48, 56)  # In percent of the width.
    for word, middle in zip(words[1:], middles):
        font.draw(
            canvas, x + width * middle // 100 - font.measure(word) // 2, y, word, colour, FELT
        )
    font.draw(canvas, x + width - font.measure(words[-1]), y, words[-1], net_colour, FELT)


def _paint_graph(
    canvas: "FrameBuffer",
    x: int,
    y: int,
    width: int,
    height: int,
    levels: bytes,
    start: int,
    fresh_starts: "list[int]",
) -> None:
    for left in range(x, x + width - 1, 4) if start >= 0 else ():
        canvas.hline(left, y + start, 2, MUTED)
    hands = len(levels) // 2
    for hand in range(hands):
        left, right = x + (width - 1) * hand // hands, x + (width - 1) * (hand + 1) // hands
        if hand in fresh_starts:
            for top in range(y, y + height - 1, 4):
                canvas.vline(left, top, 2, ALERT)
        for top in y, y + 1:
            canvas.line(left, top + levels[2 * hand], right, top + levels[2 * hand + 1], GOLD)
