"""The tray of chips, which BOTTOM opens after a round, or a touch on the chip in use.

Opening it changes nothing.
"""

from micropython import const

from firmware.games.blackjack.screens import felt
from firmware.games.blackjack.table import BET, EXIT, INFO, NEW_BET, VIEW
from firmware.inputs import BOTTOM, CENTER, CHIP, TOP
from firmware.money import CHIPS, amount
from firmware.ui import chips, theme, tunes
from firmware.ui.screen import MIDDLE

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from firmware.games.blackjack.table import Table
    from firmware.shell.context import Context
    from firmware.ui.screen import Screen


async def ask(context: "Context", table: "Table") -> str:
    """TOP goes on to BET with the chip that is raised, and CENTER also makes it the bet."""
    layout, chip = context.layout, table.chip()

    def view() -> "Screen":
        screen = felt.blank(layout, table, "CHIPS", ("Done", "Bet " + amount(chip), "Next chip"))
        if table.phase != BET:
            felt.draw(screen, table, None)
        top = chips.tray(screen, layout.height, CHIPS, chip, True)
        if table.phase == BET:
            screen.text(0, 0, layout.width, "Pick a chip", layout.title, theme.GOLD, MIDDLE, top)
        return screen

    while True:
        event = await context.ask(view)
        if event == BOTTOM:
            chip = CHIPS[(CHIPS.index(chip) + 1) % len(CHIPS)]
            context.sound(tunes.CHIP)
        elif event.startswith(CHIP):
            table.settings["chip"] = int(event[len(CHIP) :])
            return NEW_BET
        elif event in (TOP, CENTER):
            table.settings["chip"] = chip
            if event == CENTER:
                table.stake = chip
            return NEW_BET
        elif event in (VIEW, INFO, EXIT):
            return event
