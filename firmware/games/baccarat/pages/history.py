"""Running totals with a graph of the bankroll, then the latest hands."""

from micropython import const

from firmware.games.baccarat import history
from firmware.games.baccarat.stakes import bet_name
from firmware.inputs import CENTER, HOLD_TOP, direction
from firmware.money import CREDIT, STARTING_BANKROLL, amount, signed
from firmware.ui.screen import BACK, RIGHT, Screen, below_heading, heading
from firmware.ui.theme import ALERT, DARK, FELT, GOLD, MUTED, WHITE

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from framebuf import FrameBuffer

    from firmware.shell.context import Context
    from firmware.ui.screen import Layout

_HANDS = const(30)


async def show(context: "Context") -> None:
    table = context.scratch["table"]
    totals, expected = table.totals, signed(history.expected(table.stakes))
    layout = context.layout
    lines = _latest(context, totals.get("hands", 0))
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
            if lines and layout.height - y > 3 * layout.caption.height:
                _graph(screen, y + layout.gap, lines, context.bankroll)
        return screen

    while (event := await context.ask(view)) not in (CENTER, HOLD_TOP):
        page = (page + direction(event)) % page_count


def _latest(context: "Context", settled: int) -> "list[bytes]":
    return history.latest(context.read_journal(), settled, _HANDS)


def _summary(screen: Screen, y: int, totals: "dict[str, int]", expected: str) -> int:
    layout = screen.layout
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
    layout = screen.layout
    is_wide = layout.width > 150
    sides = "Player Banker" if layout.size == 320 else "P B"
    _row(screen, y, f"Hand {'Winner' if is_wide else 'Won'} {sides} Net", MUTED, MUTED)
    for line in reversed(lines):
        y += layout.caption.height
        hand = history.Hand(line)
        coup = hand.coup
        winner = bet_name(coup.winner) if is_wide else coup.winner[0].upper()
        text = f"{hand.number} {winner} {coup.player_total} {coup.banker_total} {signed(hand.net)}"
        _row(screen, y, text, WHITE, GOLD if hand.net > 0 else MUTED)


def _row(screen: Screen, y: int, text: str, colour: int, net_colour: int) -> None:
    """Each word of `text` goes in a column. As five items, a page of rows would be too large."""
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
