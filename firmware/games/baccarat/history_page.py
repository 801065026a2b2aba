"""Running totals with a graph of the bankroll, then the latest hands."""

from micropython import const

from firmware.games.baccarat import history
from firmware.games.baccarat.bets import bet_name
from firmware.money import STARTING_BANKROLL, amount, signed
from firmware.ui import pages
from firmware.ui.screen import RIGHT, Screen, below_heading
from firmware.ui.theme import ALERT, DARK, GOLD, MUTED, WHITE

TYPE_CHECKING = False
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

    def draw(screen: Screen, y: int, page: int) -> None:
        if page:
            end = len(lines) - (page - 1) * rows
            _list(screen, y, lines[max(0, end - rows) : end])
        else:
            _summary(screen, y, totals, lines)

    await pages.turn(context, "HISTORY", "History", lambda: page_count, draw)


def _summary(screen: Screen, y: int, totals: "dict[str, int]", lines: "list[bytes]") -> None:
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
    if lines:
        _graph(screen, y + layout.gap, lines)


def _graph(screen: Screen, y: int, lines: "list[bytes]") -> None:
    """A stroke for each hand, from the bankroll before it to the one after.

    So credits that came between two hands, from a fresh start or another game, leave a gap.
    """
    width, small = screen.layout.width, screen.layout.caption
    bankrolls: list[int] = []
    fresh_starts = []
    for line in lines:
        hand = history.Hand(line)
        before = hand.bankroll - hand.net
        if bankrolls and bankrolls[-1] < before == STARTING_BANKROLL:
            fresh_starts.append(len(bankrolls) // 2)
        bankrolls += [before, hand.bankroll]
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
