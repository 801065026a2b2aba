"""FINAL and REPLAY: the winning hand lit, a banner, and what each bet paid."""

from micropython import const

from firmware.games.baccarat import felt
from firmware.games.baccarat.bets import bet_name, main_bet, side_bets
from firmware.games.baccarat.hands import Hands
from firmware.games.baccarat.rules import TIE
from firmware.games.baccarat.table import REPLAY, Table
from firmware.money import CREDIT, signed
from firmware.ui import motion, pieces, theme, tunes
from firmware.ui.screen import MENU, MIDDLE, Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.shell.context import Context

# A win is big if it is this many times the stakes, or this many credits.
_BIG_TIMES = const(3)
_BIG_CREDITS = const(500)


def draw(context: "Context", table: Table, is_saved: bool = True) -> Screen:
    """Until the hand is saved, the header and the road are as they were before it was paid."""
    layout, outcome, net = context.layout, _outcome(table), table.net()
    screen = Screen(layout, table.state if is_saved else "")
    screen.caption = felt.caption(table, len(table.results))
    is_roomy = layout.size == 320
    if not is_saved:
        screen.credits = context.bankroll - table.staked() - net
    if table.state == REPLAY:
        again = "Same bet" if is_roomy else "Same"
        screen.taps = again if table.bets else "Again", "Turn off", "New bet"
        screen.holds = (MENU, "Double", "Half") if main_bet(table.bets) else screen.holds

    font, gains = layout.caption, table.gains or {}
    rows = [
        (bet_name(bet), signed(gains[bet]) if gains[bet] else "push")
        for bet in felt.in_order(gains)
    ]
    if not is_roomy:
        texts = [" ".join(row) for row in rows] if side_bets(gains) else []
        rows = [(line, "") for line in felt.flow(texts, font, layout.width)]
    if table.notice or outcome == pieces.BIG_WIN or not side_bets(gains):
        rows.insert(0, (table.notice or _verdict(table, outcome), ""))

    hands = Hands(layout, len(rows))
    hands.draw(screen, table, table.shown, [])
    pitch, y = font.height - 1, hands.bottom + layout.gap // 2
    height = min(layout.headline.height + 1, layout.height - y - len(rows) * pitch - 1)
    winner = table.coup.winner
    headline = "TIE" if winner == TIE else winner.upper() + " WINS"
    y = pieces.banner(screen, y, outcome, headline, signed(net) if net else "", height)
    if is_roomy:
        results = table.results if is_saved else table.results[:-1]
        context.part("road_view").ledger(screen, context, results, y, rows, table.notice)
        return screen
    y += (layout.height - y - len(rows) * pitch - 1) // 2
    for text, _ in rows:
        colour = theme.GOLD if text == table.notice else theme.WHITE
        screen.text(0, y, layout.width, text, font, colour, MIDDLE)
        y += pitch
    return screen


async def show_payout(context: "Context", table: Table) -> None:
    """Sound the result, count up the credits that come back, and celebrate a big win."""
    outcome, returned = _outcome(table), table.staked() + table.net()
    if outcome != pieces.PUSH:
        context.sound(tunes.LOSS if outcome == pieces.LOSS else tunes.WIN)
    if not returned:
        return
    still = draw(context, table)
    frames = motion.count_up(still, context.bankroll - returned, context.bankroll)
    if outcome == pieces.BIG_WIN:
        frames = context.part("big_win").celebrate(context, still, frames)
    await context.animate(frames, motion.FRAME_MS)


def _outcome(table: Table) -> int:
    net = table.net()
    if net <= 0:
        return pieces.LOSS if net else pieces.PUSH
    is_big = net >= min(_BIG_TIMES * table.staked(), _BIG_CREDITS * CREDIT)
    return pieces.BIG_WIN if is_big else pieces.WIN


def _verdict(table: Table, outcome: int) -> str:
    if outcome == pieces.PUSH:
        return "Push: bet returned" if table.bets else "Free hand"
    if outcome == pieces.BIG_WIN:
        return "A big win!"
    return "You lost" if outcome == pieces.LOSS else "You won"
