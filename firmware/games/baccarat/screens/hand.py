"""DEAL and THIRD: the two hands, above a line or two of commentary."""

from micropython import const

from firmware.cards.card import in_words
from firmware.games.baccarat import rules
from firmware.games.baccarat.screens import felt
from firmware.games.baccarat.screens.hands import Hands
from firmware.games.baccarat.stakes import bet_name
from firmware.games.baccarat.table import THIRD, Table
from firmware.money import amount
from firmware.ui import cards, theme
from firmware.ui.screen import MIDDLE, Screen

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Sequence

    from firmware.shell.context import Context


def draw(context: "Context", table: Table) -> Screen:
    screen, hands = backdrop(context, table), Hands(context.layout, 1)
    hands.draw(screen, table, table.shown, [])
    if table.laid:
        screen.name = table.state
    else:  # The first card waits at the shoe, unlogged, while the bets are saved.
        width = hands.card_width
        cards.card(screen, context.layout.width - width, 0, width, hands.card_height, None)
    return screen


def backdrop(context: "Context", table: Table) -> Screen:
    """All but the hands."""
    top = "Skip" if table.is_dealing() else "" if table.goes_on_by_itself() else "Go on"
    screen = Screen(context.layout, "", (top, "", ""))
    screen.caption = felt.caption(table)
    texts = _explain_draws(table) if table.state == THIRD else _about_the_bets(context, table)
    stakes = []
    if len(table.bets) > 1 or table.state == THIRD:
        stakes = [
            f"{bet_name(bet)}: {amount(table.bets[bet])}" for bet in felt.in_order(table.bets)
        ]
    screen.region(_commentary, tuple(texts), tuple(stakes))
    return screen


def _commentary(screen: Screen, texts: "Sequence[str]", stakes: "Sequence[str]") -> None:
    layout = screen.layout
    y, bottom, font = Hands(layout, 1).bottom, layout.height, layout.body
    if layout.size == 320:  # It has room for larger words, and for every stake under them.
        font = layout.strong
        y += layout.gap
        bottom = y + 2 * font.height + 3 * layout.gap
        screen.panel(0, y, layout.width, bottom - y, theme.SHADE)
        texts = felt.flow(texts, layout.caption, layout.width) if len(texts) > 2 else texts
        top = bottom + 1
        for line in felt.flow(stakes, layout.caption, layout.width):
            top = screen.paragraph(0, top, layout.width, line, layout.caption, theme.GOLD, MIDDLE)
    if len(texts) * (font.height - 1) > bottom - y or max(map(font.measure, texts)) > layout.width:
        font = layout.caption
    lines = sum(len(font.wrap(text, layout.width)) for text in texts)
    pitch = min(font.height, (bottom - y - 2) // lines)
    y += (bottom - y - (lines - 1) * pitch - font.height) // 2
    for text in texts:
        y = screen.paragraph(0, y, layout.width, text, font, theme.WHITE, MIDDLE, pitch)


def _about_the_bets(context: "Context", table: Table) -> "list[str]":
    count = len(table.bets)
    where = bet_name(next(iter(table.bets))) if count == 1 else f"{count} bets"
    texts = [f"{amount(table.staked())} on {where}" if count else "Free hand"]
    if table.is_last_hand():
        texts.append("Last hand of the shoe")
    if trouble := context.trouble():
        texts.append(trouble)
    return texts


def _explain_draws(table: Table) -> "list[str]":
    """Banker's move can depend on Player's third card, so it is told only when all are out."""
    coup = table.coup
    player, banker = rules.total(coup.player[:2]), rules.total(coup.banker[:2])
    if coup.has_natural():
        return [f"Natural {max(player, banker)}: nobody draws"]
    player_line = f"Player {player} " + ("draws" if len(coup.player) == 3 else "stands")
    if table.is_dealing():
        return [player_line]
    banker_line = f"Banker {banker} " + ("draws" if len(coup.banker) == 3 else "stands")
    if len(coup.player) == 3 and 3 <= banker <= 6:  # On other totals that card does not matter.
        banker_line += " against " + in_words(coup.player[2])
    return [player_line, banker_line]
