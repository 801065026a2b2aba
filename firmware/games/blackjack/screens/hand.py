"""A round's screens: INSURANCE and PLAY ask a question under the cards, and RESULT says who won."""

from micropython import const

from firmware.games.blackjack.hand import is_natural, value
from firmware.games.blackjack.presets import CLASSIC
from firmware.games.blackjack.screens import felt, more_moves
from firmware.games.blackjack.table import DOUBLE, INSURE, PLAY, SPLIT
from firmware.money import CREDIT, amount, signed
from firmware.ui import pieces, theme
from firmware.ui.screen import MENU, MIDDLE

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from firmware.games.blackjack.table import Table
    from firmware.ui.screen import Layout, Screen


def draw(layout: "Layout", table: "Table", coaching: "tuple[str, ...]") -> "Screen":
    screen = felt.blank(layout, table, table.phase, ("", "", ""))
    if layout.has_touch and table.phase == PLAY and len(table.moves()) > 2:
        _more_moves(screen, table, _question(screen, table, *coaching))
    elif table.is_open():
        felt.draw(screen, table, _question(screen, table, *coaching))
    else:
        _result(screen, table, felt.draw(screen, table, None))
    return screen


def _question(
    screen: "Screen", table: "Table", advice: str = "", score: str = ""
) -> "list[tuple[str, int]]":
    """Labels the buttons, and returns the footer's lines. `advice` and `score` are the coach's."""
    if table.phase == PLAY:
        moves = table.moves()
        screen.taps = "More", "Hit", "Stand"
        screen.holds = MENU, "Double" if DOUBLE in moves else "", "Split" if SPLIT in moves else ""
        lines = [(advice, theme.GOLD) if advice else ("Hit or stand?", theme.WHITE)]
        if table.insurance:
            lines.append(("Insurance lost: " + amount(table.insurance), theme.WHITE))
    elif INSURE not in table.moves():
        screen.taps = "Go on", "", ""
        lines = [("Too few credits", theme.WHITE), ("for insurance", theme.WHITE)]
    else:
        screen.taps = "No", "Insure", ""
        lines = [(f"Insure for {amount(table.price(INSURE))}?", theme.WHITE)]
        if advice:
            lines.append((advice, theme.GOLD))
        else:
            terms = "Pays 2 to 1 if the dealer has blackjack"
            for line in screen.layout.caption.wrap(terms, screen.layout.width * 3 // 4):
                lines.append((line, theme.MUTED))
    lines += [(table.remark, theme.ALERT), (score, theme.MUTED)]
    return [line for line in lines if line[0]]


def _more_moves(screen: "Screen", table: "Table", lines: "list[tuple[str, int]]") -> None:
    """For a finger: the moves that have no label of their own, and one line of the footer."""
    layout, top = screen.layout, felt.draw(screen, table, None) + 1
    y = layout.height - layout.caption.height
    more_moves.buttons(screen, top, y - top - 1, table.moves()[2:], "", theme.BLUE)
    texts = [text for text, _ in lines if text != table.remark]
    texts = ([table.remark] if table.remark else []) + texts + ["Bet " + amount(table.stake)]
    while layout.caption.measure(text := " \u00b7 ".join(texts)) > layout.width and len(texts) > 1:
        texts.pop()
    colour = theme.ALERT if table.remark else lines[0][1]
    screen.text(0, y, layout.width, text, layout.caption, colour, MIDDLE)


def _result(screen: "Screen", table: "Table", top: int) -> None:
    """The buttons' labels, and the footer, which begins at `top`."""
    layout, font = screen.layout, screen.layout.caption
    taps = "New bet", "Same bet", "Chips" if table.rules.decks else ""
    screen.taps = taps if table.takes_bets() else ("Next", "", "")
    if table.rules.name == CLASSIC:
        screen.holds = MENU, "End game" if layout.size == 320 else "End", ""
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
    screen.region(pieces.banner, top + 1, _outcome(table), headline, net, y - top - 2)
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
