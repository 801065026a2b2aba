"""What comes before the game. It runs once, and is then unloaded."""

import time

from firmware import library, log
from firmware.drivers import modes
from firmware.inputs import CENTER
from firmware.shell import restarts
from firmware.shell.context import Context
from firmware.shell.device import Device
from firmware.shell.notices import notice
from firmware.troubles import SERVICE, WIFI
from firmware.ui import chrome, theme
from firmware.ui.logo import logo
from firmware.ui.screen import Layout, Screen


def game_to_play(device: Device) -> str:
    return library.first_installed(device.config.get("game"), device.saves.get("playing"))


async def greet(context: Context, mode: bytes, detail: str, problems: "list[str]") -> None:
    """Show the test card if it is asked for, and any notices."""
    device = context.device
    device.saves.put("playing", context.game)
    context.bookmark = restarts.take_bookmark(context)
    event = "stocked" if mode == modes.STOCKED else "boot"
    log.event(event, board=device.config["board"], bankroll=context.bankroll, game=context.game)
    if mode == modes.STOCKED:
        device.troubles.report(WIFI if detail.startswith("Wi-Fi") else SERVICE, detail)
    if device.saves.get("stage") == 0:  # The last one failed. Only power-on tries again at once.
        if mode:
            device.stage_failed_at = time.ticks_ms()
        else:
            device.saves.pop("stage")
    device.saves.commit()
    device.power.start()

    # After a restart, a button that is down is left over from before it.
    if device.console.buttons.is_down(CENTER) and not mode:
        from firmware.shell.pages import test_card

        await test_card.show(context)
    is_carrying_on = mode in (modes.STOCKED, modes.WOKEN)  # The problems were shown already.
    for text in ([] if is_carrying_on else problems) + device.save_notices:
        device.troubles.last = text
        await notice(context, "Please note", text, has_menu=False)


def title_screen(layout: Layout) -> Screen:
    """Having no name, it is not logged."""
    screen = chrome.whole_panel(layout, "")
    width, height = layout.panel_size
    screen.box(0, 0, width, height, theme.FELT)
    logo(screen, height // 2 - layout.headline.height + 4, width)
    return screen
