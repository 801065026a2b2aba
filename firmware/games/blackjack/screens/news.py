"""News between rounds: a shuffle, and the end of an arcade game."""

from micropython import const

from firmware.games.blackjack.screens import arcade
from firmware.games.blackjack.screens.felt import blank
from firmware.games.blackjack.table import EXIT
from firmware.inputs import TOP
from firmware.money import amount
from firmware.ui import cards, pieces
from firmware.ui.screen import MIDDLE

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from firmware.games.blackjack.table import Table
    from firmware.shell.context import Context
    from firmware.ui.screen import Screen


async def shuffled(context: "Context", table: "Table") -> str:
    layout = context.layout
    screen = blank(layout, table, "SHUFFLE", ("Go on", "", ""))
    height = layout.height // 3
    width = height * 7 // 9
    cards.fan(screen, layout.width // 2 - 3 * width // 2, 4, 3 * width, width, height, [None] * 7)
    y = pieces.banner(screen, height + 4 + 2 * layout.gap, pieces.PUSH, "SHUFFLE")
    text = f"Reshuffled: all {52 * table.rules.decks} cards are back."
    return await _announce(context, table, screen, y, text)


async def game_over(context: "Context", table: "Table") -> str:
    layout, purse = context.layout, table.wallet.bankroll
    screen = blank(layout, table, "OVER", ("Again", "", ""))
    outcome, headline = (pieces.BIG_WIN, "YOU WIN!") if purse else (pieces.LOSS, "GAME OVER")
    arcade.top_line(screen, table, purse)
    y = pieces.banner(screen, layout.height // 3, outcome, headline)
    return await _announce(
        context, table, screen, y, f"The game ends with {amount(purse)} credits."
    )


async def _announce(context: "Context", table: "Table", screen: "Screen", y: int, text: str) -> str:
    """Returns TOP or EXIT. After such news the player may want another bet, so BET shows."""
    layout, table.deals_at_once = context.layout, False
    screen.paragraph(0, y + layout.gap, layout.width, text, layout.body, align=MIDDLE)
    while (event := await context.ask(screen)) not in (TOP, EXIT):
        pass
    return event
