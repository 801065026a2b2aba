"""Between rounds: the end of an arcade game, an empty purse, and the shuffle."""

from firmware.games.blackjack.seat import EXIT
from firmware.games.blackjack.table import BET, CASINO, CLASSIC, DEAL
from firmware.inputs import TOP
from firmware.money import amount
from firmware.ui import widgets
from firmware.ui.screen import MIDDLE
from firmware.ui.theme import WHITE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.games.blackjack.seat import Seat


async def run(seat: "Seat") -> str:
    context, table = seat.context, seat.table
    rules, shoe = table.rules, context.shoe_in_play
    if rules.goal and not 0 < table.purse < rules.goal:
        title = "YOU WIN!" if table.purse else "GAME OVER"
        text = f"The game ends with {amount(table.purse)} credits."
        if await _announce(seat, "OVER", title, text, "New game") == EXIT:
            return EXIT
        from firmware.games.blackjack.presets import new_table

        table.purse, table.stake, table.dealer = new_table(rules.name).purse, rules.chip, []
    if rules.name == CASINO and table.purse < rules.smallest:
        seat.save()
        await context.offer_fresh_start()
        table.purse, table.stake = context.bankroll, rules.chip
    if shoe:
        if shoe.left() <= rules.reserve:
            shoe.discard()
        if await context.shoe(rules.decks, name=rules.name) is not shoe and shoe.position:
            text = f"Reshuffled: all {52 * rules.decks} cards are back."
            if await _announce(seat, "SHUFFLE", "SHUFFLE", text, "Go on") == EXIT:
                return EXIT
    table.phase = BET
    if rules.name == CLASSIC and not context.settings["betting"]:
        table.stake = 0
        return DEAL
    return ""


async def _announce(seat: "Seat", name: str, title: str, text: str, label: str) -> str:
    screen = seat.screen(name, (label, "", ""))
    layout = screen.layout
    y = widgets.banner(screen, layout.height // 5, title) + 3 * layout.gap
    screen.paragraph(0, y, layout.width, text, layout.normal, WHITE, MIDDLE)
    seat.context.show(screen)
    seat.save()
    while (event := await seat.context.ask(screen)) not in (TOP, EXIT):
        pass
    return event
