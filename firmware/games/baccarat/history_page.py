"""Running totals with a graph of the bankroll, then the latest hands."""

from micropython import const

from firmware.games.baccarat import history
from firmware.games.baccarat.stakes import bet_name
from firmware.inputs import CENTER, HOLD_TOP, direction
from firmware.money import CREDIT, STARTING_BANKROLL, amount, signed
from firmware.ui.screen import BACK, RIGHT, Screen, below_heading, heading
from firmware.ui.theme import ALERT, DARK, GOLD, MUTED, WHITE

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from framebuf import FrameBuffer

    from firmware.shell.context import Context

_HANDS = const(30)


async def show(context: "Context") -> None:
    totals = context.scratch["table"].totals
    layout = context.layout
    lines = history.latest(context.read_journal(), totals.get("hands", 0), _HANDS)
    rows = (layout.height - below_heading(layout)) // layout.caption.height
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
            y = _summary(screen, y, totals)
            if lines:
                _graph(screen, y + layout.gap, lines, context.bankroll)
        return screen

    while (event := await context.ask(view)) not in (CENTER, HOLD_TOP):
        page = (page + direction(event)) % page_count


def _summary(screen: Screen, y: int, totals: "dict[str, int]") -> int:
    layout = screen.layout
    width, small = layout.width, layout.caption
    wins = " ".join(
        f"{side[0].upper()}{totals.get(side, 0)}" for side in ("player", "banker", "tie")
    )
    for label, value in (
        ("Hands", f"{totals.get('hands', 0):,}"),
        ("Wins", wins),
        ("Staked", amount(totals.get("staked", 0))),
        ("Net", signed(totals.get("net", 0))),
    ):
        screen.text(0, y, width, label, small, MUTED)
        screen.text(0, y, width, value, small, WHITE, RIGHT)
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
    low, high = min(bankrolls), max(bankrolls)
    height = screen.layout.height - y - small.height
    levels = bytes((height - 7) * (high - bankroll) // (high - low or 1) for bankroll in bankrolls)
    screen.panel(0, y, width, height, DARK)
    screen.add(3, y + 3, width - 6, height - 5, _paint_graph, levels, fresh_starts)
    span = f"{amount(low // 100 * 100)} to {amount((high + 99) // 100 * 100)}"
    screen.text(0, y + height, width, span, small, MUTED, RIGHT)
    if fresh_starts:
        key = "Fresh start"
        has_room = small.measure(key + span) < width
        screen.text(0 if has_room else 3, y + height if has_room else y, width, key, small, ALERT)


def _is_fresh_start(before: int, after: int) -> bool:
    """The player may have gone broke here and then played elsewhere, or the other way round."""
    return before < after and (before < CREDIT or after == STARTING_BANKROLL)


def _list(screen: Screen, y: int, lines: "list[bytes]") -> None:
    width, small = screen.layout.width, screen.layout.caption
    for line in reversed(lines):
        hand = history.Hand(line)
        coup = hand.coup
        winner = bet_name(coup.winner) if screen.layout.size > 160 else coup.winner[0].upper()
        outcome = f"{hand.number} {winner} {coup.player_total}-{coup.banker_total}"
        screen.text(0, y, width, outcome, small)
        screen.text(0, y, width, signed(hand.net), small, GOLD if hand.net > 0 else MUTED, RIGHT)
        y += small.height


def _paint_graph(
    canvas: "FrameBuffer",
    x: int,
    y: int,
    width: int,
    height: int,
    levels: bytes,
    fresh_starts: "list[int]",
) -> None:
    hands = len(levels) // 2
    for hand in range(hands):
        left, right = x + (width - 1) * hand // hands, x + (width - 1) * (hand + 1) // hands
        if hand in fresh_starts:
            for top in range(y, y + height - 1, 4):
                canvas.vline(left, top, 2, ALERT)
        for top in y, y + 1:
            canvas.line(left, top + levels[2 * hand], right, top + levels[2 * hand + 1], GOLD)
