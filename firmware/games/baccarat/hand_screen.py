"""The screens with cards on the table: DEAL, THIRD, FINAL and REPLAY."""

from firmware.games.baccarat import road_view, rules
from firmware.games.baccarat.names import bet_name
from firmware.games.baccarat.rules import BANKER, PLAYER, TIE, Coup
from firmware.games.baccarat.table import DEAL, REPLAY, THIRD, Table
from firmware.money import amount, signed
from firmware.ui import widgets
from firmware.ui.screen import RIGHT, Screen
from firmware.ui.theme import ALERT, BLUE, GOLD, MUTED, RED, WHITE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.ui.screen import Layout


def hand_screen(layout: "Layout", table: Table, trouble: str) -> Screen:
    if table.is_open():
        screen = open_hand(layout, table, 4 if table.state == DEAL else 6, trouble)
        screen.name, screen.taps = table.state, ("Go on", "", "")
        return screen
    screen = Screen(layout, table.state)
    if table.state == REPLAY:
        screen.taps = "Same bet" if table.bets else "Deal again", "Turn off", "New bet"
    _hands(screen, table.coup(), 6)
    _result(screen, table)
    return screen


def open_hand(layout: "Layout", table: Table, shown: int, trouble: str = "") -> Screen:
    """An open hand with its first `shown` cards out."""
    screen = Screen(layout, "")
    width, small = layout.width, layout.small
    y, road_y = road_view.rows(layout)
    y += (road_y - y - 3 * small.height) // 2
    _hands(screen, table.coup(), shown)
    if table.state == THIRD:
        for line in explain_draws(table.coup())[: 2 if shown >= table.coup().size() else 1]:
            y = screen.paragraph(0, y, width, line, small)
    else:
        screen.text(0, y, width, _stakes(table), small)
        if table.is_last_hand():
            screen.text(0, y + small.height, width, "Last hand of the shoe", small, GOLD)
        screen.text(0, y + 2 * small.height, width, trouble, small, ALERT)
    road_view.strip(screen, table.road, 0, road_y, width)
    return screen


def explain_draws(coup: Coup) -> "list[str]":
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


def card_place(layout: "Layout", side: int, index: int) -> "tuple[int, int, int, int]":
    """The rectangle of a hand's card. Side 0 is Player."""
    width, height = widgets.card_size(layout)
    side_width = layout.width // 2 - layout.gap
    x = side * (layout.width - side_width) + index * min(
        width + layout.gap, (side_width - width) // 2
    )
    return x, layout.large.height + layout.gap // 2, width, height


def _hands(screen: Screen, coup: Coup, shown: int) -> None:
    layout = screen.layout
    width = layout.width // 2 - layout.gap
    player = coup.player[: (shown + 1) // 2]
    banker = coup.banker[: shown - len(player)]
    for side, (name, hand, colour) in enumerate(((PLAYER, player, BLUE), (BANKER, banker, RED))):
        total = str(rules.total(hand)) if hand else ""
        widgets.tag(screen, side * (layout.width - width), 0, width, name.upper(), total, colour)
        for index, card in enumerate(hand):
            widgets.playing_card(screen, *card_place(layout, side, index), card=card)


def _stakes(table: Table) -> str:
    if len(table.bets) == 1:
        return f"{amount(table.staked())} on {bet_name(next(iter(table.bets)))}"
    return f"{amount(table.staked())} on {len(table.bets)} bets" if table.bets else "Free hand"


def _result(screen: Screen, table: Table) -> None:
    layout, gains = screen.layout, table.gains
    y, road_y = road_view.rows(layout)
    net, winner = sum(gains.values()), table.coup().winner
    headline = "TIE" if winner == TIE else winner.upper() + " WINS"
    if table.side_bets():
        from firmware.games.baccarat.gains_view import list_gains

        y = widgets.banner(screen, y, headline, signed(net) if net else "even")
        list_gains(screen, table, y)
        return
    y = widgets.banner(screen, y, headline)
    y += (road_y - y - layout.normal.height + 1) // 2
    verdict = "You won" if net > 0 else "You lost" if net else "Push" if gains else "Free hand"
    screen.text(layout.gap, y, layout.width, verdict, layout.normal)
    figure = signed(net) if net else "bet returned" if gains else ""
    screen.text(0, y, layout.width - layout.gap, figure, layout.normal, ink_for(net), RIGHT)
    road_view.strip(screen, table.road, 0, road_y, layout.width)


def ink_for(gain: int) -> int:
    return GOLD if gain > 0 else WHITE if gain else MUTED
