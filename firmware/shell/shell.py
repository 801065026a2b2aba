"""Runs a game or its menu, never both, and shows ERROR if anything fails.

The heap has no room for everything at once. So the game, the menu and the other screens here are
each imported when their turn comes, and unloaded when it is over.
"""

import asyncio

from firmware import log
from firmware.inputs import CENTER, TAPS
from firmware.modules import Borrowed, load
from firmware.shell.context import Context, MenuWanted
from firmware.shell.device import Device
from firmware.shell.notices import logo, notice
from firmware.ui import chrome, theme


async def run(device: Device, notices: "list[str]") -> None:
    """`notices` are shown before the game."""
    try:
        jobs = _read_keys(device), device.supply.run(), _play(device, notices)
        tasks = [device.tasks.start(job) for job in jobs]
        device.wifi.start()
        await device.tasks.has_failed.wait()

        device.wifi.stop()
        for task in tasks:
            task.cancel()
        await asyncio.sleep_ms(0)  # Let them end, which unloads the game.
        await load("firmware.shell.crash").report(device, device.tasks.errors[0])
    finally:
        device.buzzer.silence()
        device.console.buttons.stop()


async def _read_keys(device: Device) -> None:
    while True:
        device.console.buttons.put((await device.host.read_key()).lower())


async def _play(device: Device, notices: "list[str]") -> None:
    _show_title(device)
    context = _enter_game(device, device.config.get("options", {}))
    device.saves.commit()
    await _greet(context, notices)
    while True:
        with Borrowed():
            await _play_until_game_changes(context)
        # A change of game usually restarts the device. It comes here if nothing can be saved.
        context.put_shoe_away()
        context = _enter_game(device, {})


def _show_title(device: Device) -> None:
    """It shows for as long as the game takes to load. Having no name, it is not logged."""
    screen = chrome.whole_panel(device.console.layout, "")
    width, height = screen.layout.panel_size
    screen.box(0, 0, width, height, theme.FELT)
    logo(screen, height // 2 - screen.layout.headline.height + 4, width)
    device.console.show(screen)


def _enter_game(device: Device, options: "dict[str, str]") -> Context:
    game = device.saves.get("playing")
    context = Context(device, game, options)
    log.event("boot", board=device.config["board"], bankroll=context.bankroll, game=game)
    return context


async def _greet(context: Context, notices: "list[str]") -> None:
    device = context.device
    if device.console.buttons.each[TAPS.index(CENTER)].is_down:
        with Borrowed():
            await load("firmware.shell.test_card").show(context)
    while notices:
        device.troubles.last = notices.pop(0)
        await notice(context, "Please note", device.troubles.last, has_menu=False)


async def _play_until_game_changes(context: Context) -> None:
    for name in getattr(load(context.package), "STAYS_LOADED", ()):
        load(f"{context.package}.{name}")
    while context.device.saves.get("playing") == context.game:
        context.device.console.ignore_release()
        first_page = await _run_game(context)
        context.options = {}
        await _run_menu(context, first_page)


async def _run_game(context: Context) -> str:
    """Returns the page of the menu to open, or "" for its main list."""
    with Borrowed():
        try:
            await load(context.package + ".game").play(context)
        except MenuWanted:
            return ""
    context.scratch = {}
    return "firmware.shell.games_menu"


async def _run_menu(context: Context, first_page: str) -> None:
    with Borrowed():
        await load("firmware.shell.menu").walk(context, first_page)
