"""DEAL and THIRD: the cards slide out and turn over, above a line or two of commentary."""

from firmware.games.baccarat import felt, rules
from firmware.games.baccarat.bets import bet_name
from firmware.games.baccarat.hands import Hands
from firmware.games.baccarat.table import THIRD, Table
from firmware.money import amount
from firmware.ui import cards, motion, theme, tunes
from firmware.ui.screen import MIDDLE, Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from firmware.shell.context import Context


def draw(context: "Context", table: Table) -> Screen:
    hands = Hands(context.layout, 1)
    screen = _backdrop(context, table, hands)
    hands.draw(screen, table, table.shown, table.turns[: table.laid])
    if not table.is_dealing():
        screen.name, screen.taps = table.state, ("Go on", "", "")
    elif not table.laid:  # The first card waits at the shoe while the bets are saved.
        width = hands.card_width
        cards.card(screen, context.layout.width - width, 0, width, hands.card_height, None)
    return screen


async def show_dealing(context: "Context", table: Table) -> None:
    """Show the cards on their way to `table.next_stop()`."""
    await context.animate(_frames(context, table), motion.FRAME_MS)


def _frames(context: "Context", table: Table) -> "Iterator[Screen]":
    hands = Hands(context.layout, 1)
    backdrop = _backdrop(context, table, hands)
    turns, laid, shown = table.turns, table.laid, table.shown
    stop = table.next_stop()
    while (laid, shown) != stop:
        still = backdrop.copy()
        # All of the first four cards are laid before any is turned.
        if laid < 4 or laid == shown:
            hands.draw(still, table, shown, turns[:laid])
            context.sound(tunes.CARD)
            yield from motion.slide_out(still, *hands.place(*turns[laid]))
            laid += 1
        else:
            hands.draw(still, table, shown, turns[shown + 1 : laid])
            side, index = turns[shown]
            face = getattr(table.coup, side)[index]
            yield from motion.turn_over(still, *hands.place(side, index), face=face)
            shown += 1


def _backdrop(context: "Context", table: Table, hands: Hands) -> Screen:
    """All but the hands. It has no name yet, so it is not logged while the cards are moving."""
    layout = context.layout
    screen = Screen(layout, "")
    screen.caption = felt.caption(table, len(table.results) + 1)
    texts = _explain_draws(table) if table.state == THIRD else _about_the_bets(context, table)
    y, bottom, font = hands.bottom, layout.height, layout.body
    if layout.size == 320:
        bottom = y + layout.headline.height + 3  # Where the result's banner will end.
        rows = [(bet_name(bet), amount(table.bets[bet])) for bet in felt.in_order(table.bets)]
        context.part("road_view").ledger(screen, context, table.results, bottom, rows)
        texts = felt.flow(texts, font, layout.width) if len(texts) > 2 else texts
    if len(texts) * (font.height - 1) > bottom - y or max(map(font.measure, texts)) > layout.width:
        font = layout.caption
    lines = sum(len(font.wrap(text, layout.width)) for text in texts)
    pitch = min(font.height, (bottom - y - 2) // lines)
    y += (bottom - y - (lines - 1) * pitch - font.height) // 2
    for text in texts:
        y = screen.paragraph(0, y, layout.width, text, font, theme.WHITE, MIDDLE, pitch)
    return screen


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
