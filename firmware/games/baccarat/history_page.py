"""Running totals with a graph of the bankroll, then the latest hands."""

from micropython import const

from firmware.games.baccarat import history
from firmware.games.baccarat.bets import bet_name
from firmware.money import amount, signed
from firmware.ui import pages
from firmware.ui.screen import RIGHT, Screen
from firmware.ui.theme import DARK, GOLD, MUTED, WHITE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from framebuf import FrameBuffer

    from firmware.shell.context import Context

_HANDS = const(30)


async def show(context: "Context") -> None:
    totals = context.scratch["table"].totals
    layout = context.layout
    lines = history.latest(context.read_journal(), totals.get("hands", 0), _HANDS)
    rows = (layout.height - layout.normal.height - layout.gap) // (layout.small.height + 1)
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
    width, small = layout.width, layout.small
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
        y += small.height + 1
    if not lines:
        return
    first = history.Hand(lines[0])
    bankrolls = [first.bankroll - first.net] + [history.Hand(line).bankroll for line in lines]
    low, high = min(bankrolls), max(bankrolls)
    y += layout.gap
    height = layout.height - y - small.height - 1
    levels = bytes((height - 5) * (high - bankroll) // (high - low or 1) for bankroll in bankrolls)
    screen.add(0, y, width, height, _paint_graph, levels)
    screen.text(
        0,
        y + height + 1,
        width,
        f"{amount(low // 100 * 100)} to {amount((high + 99) // 100 * 100)}",
        small,
        MUTED,
        RIGHT,
    )


def _list(screen: Screen, y: int, lines: "list[bytes]") -> None:
    width, small = screen.layout.width, screen.layout.small
    for line in reversed(lines):
        hand = history.Hand(line)
        coup = hand.coup
        winner = bet_name(coup.winner)
        winner = winner if width >= 30 * small.width else winner[0]
        outcome = f"{hand.number} {winner} {coup.player_total}-{coup.banker_total}"
        screen.text(0, y, width, outcome, small)
        screen.text(0, y, width, signed(hand.net), small, GOLD if hand.net > 0 else MUTED, RIGHT)
        y += small.height + 1


def _paint_graph(
    canvas: "FrameBuffer", x: int, y: int, width: int, height: int, levels: bytes
) -> None:
    canvas.rect(x, y, width, height, DARK, True)
    steps = len(levels) - 1
    for step in range(steps):
        left, right = (x + 2 + (width - 5) * at // steps for at in (step, step + 1))
        canvas.line(left, y + 2 + levels[step], right, y + 2 + levels[step + 1], GOLD)
