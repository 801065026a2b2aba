"""FINAL and REPLAY: the winning hand lit, a banner, and what each bet paid."""

from micropython import const

from firmware.games.baccarat.rules import TIE
from firmware.games.baccarat.scoreboard import Scoreboard, draw_road
from firmware.games.baccarat.screens import felt
from firmware.games.baccarat.screens.hands import Hands
from firmware.games.baccarat.stakes import bet_name, main_bet, side_bets
from firmware.games.baccarat.table import REPLAY, Table
from firmware.money import signed
from firmware.ui import pieces, theme
from firmware.ui.screen import MENU, MIDDLE, RIGHT, Screen

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from firmware.shell.context import Context

_ROAD_X = const(152)  # On the largest panel the road starts here, to the right of the ledger.
_OUTCOMES = {pieces.WIN: "win", pieces.LOSS: "loss", pieces.PUSH: "push", pieces.BIG_WIN: "big win"}


def draw(context: "Context", table: Table, scoreboard: "Scoreboard") -> Screen:
    layout, outcome, net = context.layout, _outcome(table), table.net()
    screen = Screen(layout, table.state)
    screen.caption = felt.caption(table, is_counted=not context.hand_open)
    screen.notes["outcome"] = _OUTCOMES[outcome]
    if context.hand_open:  # The payout is not saved yet, so it is neither shown nor logged.
        screen.name, screen.credits = "", context.bankroll - table.staked() - net
    is_roomy = layout.size == 320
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
    y = screen.region(pieces.banner, y, outcome, headline, signed(net) if net else "", height)
    if is_roomy:
        screen.region(_ledger, y, tuple(rows), table.notice)
        screen.region(draw_road, scoreboard, _ROAD_X, y + 2, False)
        if table.state == REPLAY:
            screen.target(
                _ROAD_X, y, layout.width - _ROAD_X, layout.height - y, "Roads", "pages.roads"
            )
        return screen
    y += (layout.height - y - len(rows) * pitch - 1) // 2
    for text, _ in rows:
        colour = theme.GOLD if text == table.notice else theme.WHITE
        screen.text(0, y, layout.width, text, font, colour, MIDDLE)
        y += pitch
    return screen


def _ledger(screen: "Screen", y: int, rows: "tuple[tuple[str, str], ...]", lit: str) -> None:
    """On the largest panel, from `y` down: rows of a name and a figure."""
    font, width = screen.layout.caption, _ROAD_X - 6
    y += min(4, screen.layout.height - y - len(rows) * (font.height - 1) - 1)
    for name, figure in rows:
        screen.text(2, y, width, name, font, theme.GOLD if name == lit else theme.WHITE)
        colour = theme.GOLD if figure.startswith("+") else theme.MUTED
        screen.text(0, y, width, figure, font, colour, RIGHT)
        y += font.height - 1


def _outcome(table: "Table") -> int:
    """How a paid hand went for the player, as one of the kinds of `pieces.banner`."""
    net = table.net()
    if net <= 0:
        return pieces.LOSS if net else pieces.PUSH
    return pieces.BIG_WIN if table.is_big_win() else pieces.WIN


def _verdict(table: Table, outcome: int) -> str:
    if outcome == pieces.PUSH:
        return "Push: bet returned" if table.bets else "Free hand"
    if outcome == pieces.BIG_WIN:
        return "A big win!"
    return "You lost" if outcome == pieces.LOSS else "You won"
