"""PLAY and INSURANCE: waits for the player's move."""

from firmware.games.blackjack.names import NAMES
from firmware.games.blackjack.seat import EXIT, INFO, MORE, VIEW
from firmware.games.blackjack.table import DECLINE, HIT, INSURE, PLAY, STAND
from firmware.inputs import BOTTOM, CENTER, TOP
from firmware.money import amount
from firmware.ui.theme import ALERT, GOLD, MUTED, WHITE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.games.blackjack.seat import Seat
    from firmware.ui.screen import Screen


async def run(seat: "Seat") -> str:
    table = seat.table
    if table.phase == PLAY:
        wishes = {TOP: MORE, CENTER: HIT, BOTTOM: STAND}
    else:
        wishes = {TOP: DECLINE, CENTER: INSURE}
    while True:
        event = await seat.context.ask(lambda: _play_screen(seat))
        wish = wishes.get(event, event)
        if wish == VIEW:
            seat.view_value()
        elif wish in (MORE, INFO, EXIT) or wish in table.moves():
            seat.remark = ""
            return wish


def _play_screen(seat: "Seat") -> "Screen":
    table = seat.table
    if table.phase == PLAY:
        screen = seat.table_screen(PLAY, ("More", "Hit", "Stand"))
        line = "Bet " + amount(sum(table.stakes)) if table.stake else "No bet"
        if table.insurance:
            line = "Insurance lost: " + amount(table.insurance)
        others = ", ".join([NAMES[move] for move in table.moves()[2:]])
        hint = others and "More: " + others
    else:
        screen = seat.table_screen(table.phase, ("No", "Insure", ""))
        line = f"Insurance for {amount(table.stake // 2)}?"
        hint = "It pays 2:1 if the dealer has blackjack."
    width, small = screen.layout.width, screen.layout.small
    y = screen.layout.height - 2 * small.height
    colour = ALERT if seat.remark else WHITE
    screen.text(0, y - small.height, width, seat.remark or line, small, colour)
    advice, score = seat.coaching
    screen.paragraph(0, y, width, advice or hint, small, GOLD if advice else MUTED)
    screen.text(0, y + small.height, width, score, small, MUTED)
    return screen
