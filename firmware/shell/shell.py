"""Greets the player, and then runs the game and its menu in turn. If anything fails, ERROR shows.

The game is imported once, and stays. Each page of the menu is loaded by its name when it is opened,
and unloaded when it is left.
"""

import asyncio

from firmware import log
from firmware.drivers import modes
from firmware.inputs import CENTER
from firmware.modules import Borrowed, load
from firmware.shell.context import Context, MenuWanted
from firmware.shell.device import Device
from firmware.troubles import SERVICE, WIFI
from firmware.ui import chrome, theme
from firmware.ui.screen import Layout, Screen


async def run(
    device: Device, has_psram: bool, mode: bytes, detail: str, problems: "list[str]"
) -> None:
    """`mode` and `detail` are from the last restart. `problems` are those of the config."""
    jobs = [_read_keys(device), _play(device, mode, detail, problems)]
    if has_psram:
        from firmware.cards.stock import Stock
        from firmware.cards.supply import Supply
        from firmware.drivers.wifi import Wifi

        wifi = Wifi(device.networks, device.config["tx_power"])
        stock = Stock(device.config["api"], device.saves)
        device.supply = Supply(
            lambda: device.host.client(device.config), stock, wifi, device.troubles
        )
        jobs.append(device.supply.run())
    try:
        tasks = [device.tasks.start(job) for job in jobs]
        await device.tasks.has_failed.wait()

        device.power.switch_radio(False)
        for task in tasks:
            task.cancel()
        await asyncio.sleep_ms(0)  # Let them end, which unloads any page.
        from firmware.shell import errors

        await errors.report_crash(device, device.tasks.errors[0], _game_to_play(device))
    finally:
        device.buzzer.silence()
        device.console.buttons.stop()


async def _read_keys(device: Device) -> None:
    while True:
        device.console.buttons.put((await device.host.read_key()).lower())


async def _play(device: Device, mode: bytes, detail: str, problems: "list[str]") -> None:
    device.console.show(_title_screen(device.console.layout))  # It stays while the game loads.
    with Borrowed():
        context = Context(device, _game_to_play(device))
        await _greet(context, mode, detail, problems)
    game = load(context.package + ".game")
    while True:
        device.console.ignore_release()
        try:
            await game.play(context)
            first_page, context.scratch = "firmware.shell.pages.games", {}
        except MenuWanted as wanted:
            first_page = "firmware.shell.pages.menu"
            if wanted.args:
                first_page = f"{context.package}.{wanted.args[0]}"
        context.options, context.bookmark = {}, None
        await _walk(context, first_page)


def _game_to_play(device: Device) -> str:
    from firmware import library

    return library.first_installed(device.config.get("game"), device.saves.get("playing"))


async def _greet(context: Context, mode: bytes, detail: str, problems: "list[str]") -> None:
    """What comes before the game: the test card if it is asked for, and any notices."""
    from firmware.shell import restarts
    from firmware.shell.notices import notice

    device = context.device
    device.saves.put("playing", context.game)
    context.bookmark = restarts.take_bookmark(context)
    event = "stocked" if mode == modes.STOCKED else "boot"
    log.event(event, board=device.config["board"], bankroll=context.bankroll, game=context.game)
    if mode == modes.STOCKED:
        device.troubles.report(WIFI if detail.startswith("Wi-Fi") else SERVICE, detail)
    device.saves.commit()
    device.power.start()

    # After a restart, a button that is down is left over from before it.
    if device.console.buttons.is_down(CENTER) and not mode:
        await _walk(context, "firmware.shell.pages.test_card")
    is_carrying_on = mode in (modes.STOCKED, modes.WOKEN)  # The problems were shown already.
    for text in ([] if is_carrying_on else problems) + device.save_notices:
        device.troubles.last = text
        await notice(context, "Please note", text, has_menu=False)


async def _walk(context: Context, first_page: str) -> None:
    """Go through the menu's pages and back again, until the last is closed.

    A page returns the name of another to open, True to close the menu, or else nothing to go back.
    """
    trail = [first_page]
    while trail:
        with Borrowed():
            outcome = await load(trail[-1]).show(context)
        if outcome is True:
            return
        if not outcome:
            trail.pop()
        elif outcome.split(".")[0] in ("firmware", "games") and "." in outcome:
            trail.append(outcome)
        else:
            trail.append(f"{context.package}.{outcome}")


def _title_screen(layout: Layout) -> Screen:
    """Having no name, it is not logged."""
    screen = chrome.whole_panel(layout, "")
    width, height = layout.panel_size
    screen.box(0, 0, width, height, theme.FELT)
    chrome.logo(screen, height // 2 - layout.headline.height + 4, width)
    return screen
