"""DEAL and THIRD: the two hands, above a line or two of commentary."""

from micropython import const

from firmware.games.baccarat import felt, rules
from firmware.games.baccarat.hands import Hands
from firmware.games.baccarat.stakes import bet_name
from firmware.games.baccarat.table import THIRD, Table
from firmware.money import amount
from firmware.ui import cards, theme
from firmware.ui.screen import MIDDLE

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from firmware.shell.context import Context
    from firmware.ui.screen import Screen


def draw(screen: "Screen", context: "Context", table: Table) -> "tuple[str, int, int]":
    layout, hands = context.layout, Hands(context.layout, 1)
    screen.caption = felt.caption(table)
    screen.taps = "Skip" if table.is_dealing() else "Go on", "", ""
    if screen.name:  # With no name it is an animation's backdrop, and that draws the hands.
        hands.draw(screen, table, table.shown, [])
        if not table.laid:  # The first card waits at the shoe, unlogged, while the bets are saved.
            width = hands.card_width
            cards.card(screen, layout.width - width, 0, width, hands.card_height, None)
            screen.name = ""

    texts = _explain_draws(table) if table.state == THIRD else _about_the_bets(context, table)
    y, bottom, font = hands.bottom, layout.height, layout.body
    if layout.size == 320:  # It has room for larger words, and for every stake under them.
        font = layout.strong
        y += layout.gap
        bottom = y + 2 * font.height + 3 * layout.gap
        screen.panel(0, y, layout.width, bottom - y, theme.SHADE)
        texts = felt.flow(texts, layout.caption, layout.width) if len(texts) > 2 else texts
        if len(table.bets) > 1 or table.state == THIRD:
            stakes = [
                f"{bet_name(bet)}: {amount(table.bets[bet])}" for bet in felt.in_order(table.bets)
            ]
            top = bottom + 1
            for line in felt.flow(stakes, layout.caption, layout.width):
                top = screen.paragraph(
                    0, top, layout.width, line, layout.caption, theme.GOLD, MIDDLE
                )
    if len(texts) * (font.height - 1) > bottom - y or max(map(font.measure, texts)) > layout.width:
        font = layout.caption
    lines = sum(len(font.wrap(text, layout.width)) for text in texts)
    pitch = min(font.height, (bottom - y - 2) // lines)
    y += (bottom - y - (lines - 1) * pitch - font.height) // 2
    for text in texts:
        y = screen.paragraph(0, y, layout.width, text, font, theme.WHITE, MIDDLE, pitch)
    return "", 0, 0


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
        third = rules.points(coup.player[2])
        banker_line += f" against {'an' if third == 8 else 'a'} {third}"
    return [player_line, banker_line]
