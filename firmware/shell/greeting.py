"""What comes before the game: the title, the test card if it is asked for, and any notices."""

import json

from firmware import log
from firmware.inputs import CENTER, TAPS
from firmware.modules import load
from firmware.shell import name_table
from firmware.shell.context import Context
from firmware.shell.notices import notice
from firmware.shell.posters import title_screen
from firmware.shell.power_setup import start_power


async def show(context: Context, notices: "list[str]") -> None:
    device = context.device
    if device.host.has_memory_limit:
        name_table.grow()
    if device.host.has_radio:
        start_power(device)
    device.console.show(title_screen(context.layout))  # It stays while the game loads.
    event = "boot"
    if bookmark := device.config.pop("bookmark", ""):
        event, context.cursors, context.scratch = json.loads(bookmark)
    log.event(event, board=device.config["board"], bankroll=context.bankroll, game=context.game)
    device.saves.commit()
    # A button that has woken the chip, or skipped a wait, may still be down.
    is_resuming = device.config.pop("is_resuming", False)
    if device.console.buttons.each[TAPS.index(CENTER)].is_down and not is_resuming:
        await load("firmware.shell.test_card").show(context)
    while notices:
        device.troubles.last = notices.pop(0)
        await notice(context, "Please note", device.troubles.last, has_menu=False)
