"""The screens with cards on the table: DEAL, THIRD, FINAL and REPLAY."""

from micropython import const

from firmware.games.baccarat import road_view, rules
from firmware.games.baccarat.bets import bet_name, side_bets
from firmware.games.baccarat.rules import BANKER, PLAYER, TIE, Coup
from firmware.games.baccarat.table import FINAL, REPLAY, SQUEEZE_STEPS, THIRD, Table
from firmware.money import amount, signed
from firmware.ui import widgets
from firmware.ui.screen import MENU, RIGHT, Screen
from firmware.ui.theme import ALERT, BLUE, GOLD, MUTED, RED, WHITE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.ui.screen import Layout

_GAINS_COLUMNS = const(22)  # Room for "Dragon Bonus P +15,000".


def hand_screen(layout: "Layout", table: Table, trouble: str) -> Screen:
    """While cards are still being turned, or bets paid, it has no name and is not logged."""
    screen = Screen(layout, "")
    _hands(screen, table)
    if table.state in (FINAL, REPLAY):
        _result(screen, table)
        if not table.is_open():
            screen.name = table.state
        if table.state == REPLAY:
            screen.taps = "Same bet" if table.bets else "Deal again", "Turn off", "New bet"
        return screen

    _commentary(screen, table, "" if table.cards_due() else trouble)
    if table.is_squeezing():
        _squeezed_card(screen, table)
    elif not table.cards_due():
        screen.name, screen.taps = table.state, ("Go on", "", "")
    return screen


def _commentary(screen: Screen, table: Table, trouble: str) -> None:
    """What goes under the cards of an open hand."""
    layout = screen.layout
    width, small = layout.width, layout.small
    y, road_y = road_view.rows(layout)
    y += (road_y - y - 3 * small.height) // 2
    if table.state == THIRD:
        lines = _explain_draws(table.coup)
        for line in lines[:1] if table.cards_due() else lines:
            y = screen.paragraph(0, y, width, line, small)
    else:
        screen.text(0, y, width, _stakes(table), small)
        if table.is_last_hand():
            screen.text(0, y + small.height, width, "Last hand of the shoe", small, GOLD)
        screen.text(0, y + 2 * small.height, width, trouble, small, ALERT)
    road_view.strip(screen, table.road, 0, road_y, width)


def _explain_draws(coup: Coup) -> "list[str]":
    player, banker = rules.total(coup.player[:2]), rules.total(coup.banker[:2])
    if coup.has_natural():
        return [f"Natural {max(player, banker)}: nobody draws"]
    banker_line = f"Banker {banker} " + ("draws" if len(coup.banker) == 3 else "stands")
    if len(coup.player) == 2:
        return [f"Player {player} stands", banker_line]
    if 3 <= banker <= 6:  # On any other total, Player's card makes no difference.
        third = rules.points(coup.player[2])
        banker_line += f" against {'an' if third == 8 else 'a'} {third}"
    return [f"Player {player} draws", banker_line]


def _card_place(layout: "Layout", side: int, index: int) -> "tuple[int, int, int, int]":
    """The rectangle of a hand's card. Side 0 is Player."""
    width, height = widgets.card_size(layout)
    side_width = layout.width // 2 - layout.gap
    x = side * (layout.width - side_width) + index * min(
        width + layout.gap, (side_width - width) // 2
    )
    return x, layout.large.height + layout.gap // 2, width, height


def _hands(screen: Screen, table: Table) -> None:
    layout, coup = screen.layout, table.coup
    width = layout.width // 2 - layout.gap
    player = coup.player[: (table.shown + 1) // 2]  # Player gets the first, third and fifth cards.
    banker = coup.banker[: table.shown - len(player)]
    for side, (name, hand, colour) in enumerate(((PLAYER, player, BLUE), (BANKER, banker, RED))):
        total = str(rules.total(hand)) if hand else ""
        widgets.tag(screen, side * (layout.width - width), 0, width, name.upper(), total, colour)
        for index in range(max(len(hand), 2)):
            card = hand[index] if index < len(hand) else None
            widgets.playing_card(screen, *_card_place(layout, side, index), card=card)


def _squeezed_card(screen: Screen, table: Table) -> None:
    """The coup's last card. It opens from the bottom, so that the suit shows before the rank."""
    coup = table.coup
    screen.taps, screen.holds = ("Turn over", "", ""), (MENU, "Squeeze", "")
    side = 0 if len(coup.player) > len(coup.banker) else 1
    hand = coup.banker if side else coup.player
    x, y, width, height = _card_place(screen.layout, side, len(hand) - 1)
    if table.peeled:
        widgets.playing_card(screen, x, y, width, height, hand[-1])
    else:
        screen.name = "SQUEEZE"
    covered = height - height * table.peeled // SQUEEZE_STEPS
    widgets.playing_card(screen, x, y, width, covered, None)


def _stakes(table: Table) -> str:
    if len(table.bets) == 1:
        return f"{amount(table.staked())} on {bet_name(next(iter(table.bets)))}"
    return f"{amount(table.staked())} on {len(table.bets)} bets" if table.bets else "Free hand"


def _result(screen: Screen, table: Table) -> None:
    layout, gains, net = screen.layout, table.gains, table.net()
    y, road_y = road_view.rows(layout)
    winner = table.coup.winner
    headline = "TIE" if winner == TIE else winner.upper() + " WINS"
    if gains and side_bets(gains):
        y = widgets.banner(screen, y, headline, signed(net) if net else "even")
        _list_gains(screen, gains, table.road, y)
        return
    y = widgets.banner(screen, y, headline)
    if gains is not None:
        y += (road_y - y - layout.normal.height + 1) // 2
        verdict = "You won" if net > 0 else "You lost" if net else "Push" if gains else "Free hand"
        screen.text(layout.gap, y, layout.width, verdict, layout.normal)
        figure = signed(net) if net else "bet returned" if gains else ""
        screen.text(0, y, layout.width - layout.gap, figure, layout.normal, _ink_for(net), RIGHT)
    road_view.strip(screen, table.road, 0, road_y, layout.width)


def _list_gains(screen: Screen, gains: "dict[str, int]", road: bytes, y: int) -> None:
    """What each bet paid. A long list has the road beside it, or on a narrow panel shrinks it."""
    layout = screen.layout
    width, small, gap = layout.width, layout.small, layout.gap
    road_x, road_y = 0, road_view.rows(layout)[1]
    list_width = _GAINS_COLUMNS * small.width + 2 * gap
    if y + len(gains) * small.height <= road_y or width - list_width < width // 4:
        list_width = width
        road_y = max(road_y, y + len(gains) * small.height)
    else:
        road_x = list_width
    for bet in sorted(gains, key=lambda bet: (bet not in (PLAYER, BANKER), bet)):
        screen.text(gap, y, list_width, bet_name(bet), small)
        figure = signed(gains[bet]) if gains[bet] else "push"
        screen.text(0, y, list_width - gap, figure, small, _ink_for(gains[bet]), RIGHT)
        y += small.height
    road_view.strip(screen, road, road_x, road_y, width - road_x)


def _ink_for(gain: int) -> int:
    return GOLD if gain > 0 else WHITE if gain else MUTED
