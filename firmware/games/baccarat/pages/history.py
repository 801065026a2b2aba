"""Running totals with a graph of the bankroll, then the latest hands."""

from micropython import const

from firmware.games.baccarat import history
from firmware.games.baccarat.stakes import bet_name
from firmware.inputs import CENTER, HOLD_TOP, direction
from firmware.money import CREDIT, STARTING_BANKROLL, amount, signed
from firmware.ui.screen import BACK, LEFT, MIDDLE, RIGHT, Screen, below_heading, heading
from firmware.ui.theme import ALERT, DARK, GOLD, MUTED, WHITE

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from framebuf import FrameBuffer

    from firmware.shell.context import Context

_HANDS = const(30)


async def show(context: "Context") -> None:
    table = context.scratch["table"]
    totals, expected = table.totals, signed(history.expected(table.stakes))
    layout = context.layout
    lines = history.latest(context.read_journal(), totals.get("hands", 0), _HANDS)
    lines_of_text = (layout.height - below_heading(layout)) // layout.caption.height
    rows = lines_of_text - 1  # The first has the headings.
    page_count = 1 + (len(lines) + rows - 1) // rows

    page = 0

    def view() -> Screen:
        taps = ("Prev", "Done", "Next") if lines else ("", "Done", "")
        screen = Screen(layout, "HISTORY", taps, BACK)
        y = heading(screen, "History", f"{page + 1}/{page_count}" if lines else "")
        if page:
            end = len(lines) - (page - 1) * rows
            _list(screen, y, lines[max(0, end - rows) : end])
        else:
            y = _summary(screen, y, totals, expected)
            if lines:
                _graph(screen, y + layout.gap, lines, context.bankroll)
        return screen

    while (event := await context.ask(view)) not in (CENTER, HOLD_TOP):
        page = (page + direction(event)) % page_count


def _summary(screen: Screen, y: int, totals: "dict[str, int]", expected: str) -> int:
    layout = screen.layout
    width, small = layout.width, layout.caption
    wins = " ".join(
        f"{side[0].upper()}{totals.get(side, 0)}" for side in ("player", "banker", "tie")
    )
    hands, rated = totals.get("hands", 0), totals.get("rated hands", 0)
    net = signed(totals.get("net", 0))
    rows = [(f"Hands {hands:,}", wins), ("Staked", amount(totals.get("staked", 0))), ("Net", net)]
    if 0 < rated < hands:  # The earlier hands were played before their stakes were kept by kind.
        rows.append((f"Last {rated:,}", signed(totals["rated net"])))
    if rated:
        rows.append(("Expected" if layout.size == 160 else "Expected by the house edge", expected))
    for label, value in rows:
        screen.text(0, y, width, label, small, MUTED)
        left = small.measure(label) + 2
        screen.text(left, y, width - left, value, small, WHITE, RIGHT)
        y += small.height
    return y


def _graph(screen: Screen, y: int, lines: "list[bytes]", now: int) -> None:
    """A stroke for each hand, from the bankroll before it to the one after.

    So credits that came between two hands, from a fresh start or another game, leave a gap.
    """
    width, small = screen.layout.width, screen.layout.caption
    bankrolls: list[int] = []
    for line in lines:
        hand = history.Hand(line)
        bankrolls += [hand.bankroll - hand.net, hand.bankroll]
    if _is_fresh_start(bankrolls[-1], now):
        bankrolls += [now, now]
    gaps = range(2, len(bankrolls), 2)
    fresh_starts = [at // 2 for at in gaps if _is_fresh_start(bankrolls[at - 1], bankrolls[at])]
    bankrolls.append(STARTING_BANKROLL)  # This last one is drawn as a dotted line.
    low, high = min(bankrolls), max(bankrolls)
    height = screen.layout.height - y - small.height
    levels = bytes((height - 7) * (high - bankroll) // (high - low or 1) for bankroll in bankrolls)
    screen.panel(0, y, width, height, DARK)
    screen.add(3, y + 3, width - 6, height - 5, _paint_graph, levels, fresh_starts)
    span = f"{amount(low // 100 * 100)} to {amount((high + 99) // 100 * 100)}"
    screen.text(0, y + height, width, span, small, MUTED, RIGHT)
    key = "Start " + amount(STARTING_BANKROLL)
    if small.measure(key + span) + 12 < width:
        for x in 0, 4:
            screen.box(x, y + height + small.height // 2, 2, 1, MUTED)
        screen.text(8, y + height, width, key, small, MUTED)
    if fresh_starts:
        screen.text(3, y, width, "Fresh start", small, ALERT)


def _is_fresh_start(before: int, after: int) -> bool:
    """The player may have gone broke here and then played elsewhere, or the other way round."""
    return before < after and (before < CREDIT or after == STARTING_BANKROLL)


def _list(screen: Screen, y: int, lines: "list[bytes]") -> None:
    """A row for each hand, the latest first."""
    is_wide = screen.layout.width > 150
    headings = "Hand", "Winner" if is_wide else "Won", "P", "B", "Net"
    if screen.layout.size == 320:
        headings = "Hand", "Winner", "Player", "Banker", "Net"
    _row(screen, y, headings, MUTED, MUTED)
    for line in reversed(lines):
        y += screen.layout.caption.height
        hand = history.Hand(line)
        coup = hand.coup
        winner = bet_name(coup.winner) if is_wide else coup.winner[0].upper()
        cells = (
            str(hand.number),
            winner,
            str(coup.player_total),
            str(coup.banker_total),
            signed(hand.net),
        )
        _row(screen, y, cells, WHITE, GOLD if hand.net > 0 else MUTED)


def _row(screen: Screen, y: int, cells: "tuple[str, ...]", colour: int, net_colour: int) -> None:
    layout = screen.layout
    ends = (16, 36, 54, 72) if layout.size == 320 else (22, 44, 52, 60)  # In percent of the width.
    x = 0
    for text, end in zip(cells, ends):
        width = layout.width * end // 100 - x
        screen.text(x, y, width, text, layout.caption, colour, MIDDLE if x else LEFT)
        x += width
    screen.text(x, y, layout.width - x, cells[-1], layout.caption, net_colour, RIGHT)


def _paint_graph(
    canvas: "FrameBuffer",
    x: int,
    y: int,
    width: int,
    height: int,
    levels: bytes,
    fresh_starts: "list[int]",
) -> None:
    for left in range(x, x + width - 1, 4):
        canvas.hline(left, y + levels[-1], 2, MUTED)
    hands = len(levels) // 2
    for hand in range(hands):
        left, right = x + (width - 1) * hand // hands, x + (width - 1) * (hand + 1) // hands
        if hand in fresh_starts:
            for top in range(y, y + height - 1, 4):
                canvas.vline(left, top, 2, ALERT)
        for top in y, y + 1:
            canvas.line(left, top + levels[2 * hand], right, top + levels[2 * hand + 1], GOLD)
