"""RESULT: who won, and why."""

from micropython import const

from firmware.games.blackjack.hand import is_natural, value
from firmware.games.blackjack.presets import CLASSIC
from firmware.money import CREDIT, signed
from firmware.ui import pieces, theme
from firmware.ui.screen import MIDDLE

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from firmware.games.blackjack.table import Table
    from firmware.ui.screen import Screen


def draw(screen: "Screen", table: "Table", top: int) -> None:
    """The buttons' labels, and the footer, which begins at `top`."""
    layout, font = screen.layout, screen.layout.caption
    taps = "New bet", "Same bet", "Chips" if table.rules.decks else ""
    screen.taps = taps if table.takes_bets() else ("Next", "", "")
    headline, reason = _verdict(table)
    if table.insurance:
        insurance = "Insurance " + signed(table.net - sum(table.gains))
        both = f"{reason} \u00b7 {insurance}"
        reason = both if font.measure(both) <= layout.width else insurance
    lines = [table.remark or reason]
    if table.remark and table.insurance:  # The coach must not hide what the insurance paid.
        lines.insert(0, reason)
    pitch = font.height - 2
    y = layout.height - len(lines) * pitch - 2
    net = signed(table.net) if table.net or headline == "EVEN" else ""
    pieces.banner(screen, top + 1, _outcome(table), headline, net, y - top - 2)
    for line in lines:
        colour = theme.ALERT if line == table.remark else theme.WHITE
        screen.text(0, y, layout.width, line, font, colour, MIDDLE)
        y += pitch


def _outcome(table: "Table") -> int:
    """A big win is one of more than the bet: a natural, a double or a split."""
    net = table.net if table.stake else table.gain(table.hands[0], CREDIT)
    if net > 0:
        return pieces.BIG_WIN if table.net > table.stake else pieces.WIN
    return pieces.LOSS if net else pieces.PUSH


def _verdict(table: "Table") -> "tuple[str, str]":
    """A headline, and the reason for it."""
    total, dealer = value(table.hands[0])[0], value(table.dealer)[0]
    has_natural = is_natural(table.hands[0])
    by_the_money = "YOU WIN" if table.net > 0 else "YOU LOSE" if table.net else "EVEN"
    if len(table.hands) > 2:
        return by_the_money, f"Dealer {'busts with' if dealer > 21 else 'has'} {dealer}"
    if len(table.hands) == 2:
        return by_the_money, ", ".join(map(_fate, table.hands, table.gains))
    if table.gave_up:
        return "SURRENDER", "Half the bet is back"
    if table.rules.hole_card and is_natural(table.dealer):
        if has_natural:
            return by_the_money if table.insurance else "PUSH", "Both have blackjack"
        return by_the_money, "Dealer has blackjack"
    if has_natural:
        return "BLACKJACK", "You win with a natural"
    if total > 21:
        return "BUST", f"You lose with {total}"
    if dealer > 21:
        return "YOU WIN", f"Dealer busts with {dealer}"
    if total == dealer:
        return "PUSH", f"A tie at {total}"
    reason = f"{max(total, dealer)} beats {min(total, dealer)}"
    if table.rules.name == CLASSIC and table.net <= 0:
        return f"{'WON' if total > dealer else 'LOST'} BY {abs(total - dealer)}", reason
    return "YOU WIN" if total > dealer else "YOU LOSE", reason


def _fate(hand: "list[int]", gain: int) -> str:
    """Of one split hand, such as "19 win"."""
    total = value(hand)[0]
    return f"{total} " + (
        "bust" if total > 21 else "win" if gain > 0 else "lose" if gain else "push"
    )
