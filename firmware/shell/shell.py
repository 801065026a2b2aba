"""Runs a game or its menu, never both, and shows ERROR if anything fails.

The heap has no room for everything at once. So the game, the menu and the other screens here are
each imported when their turn comes, and unloaded when it is over.
"""

import asyncio

from micropython import const

from firmware.modules import Borrowed, load
from firmware.shell.context import Context, MenuWanted
from firmware.shell.device import Device

_SHELL = "firmware.shell."
_GAME_BYTES = const(16_500)  # A game's loop, its largest part, and a screen.
_WORTH_A_RESTART_BYTES = const(1500)


async def run(device: Device, notices: "list[str]") -> None:
    """`notices` are shown before the game."""
    try:
        tasks = device.tasks.start(_read_keys(device)), device.tasks.start(_play(device, notices))
        device.supply.start()
        device.wifi.start()
        await device.tasks.has_failed.wait()

        device.wifi.stop()
        device.supply.stop()
        for task in tasks:
            task.cancel()
        await asyncio.sleep_ms(0)  # Let them end, which unloads the game.
        await device.parts.start_afresh()
        error = device.tasks.errors[0]
        if isinstance(error, MemoryError) and device.waiting:
            device.parts.get(_SHELL + "resuming").restart(device.waiting)
        await load(_SHELL + "crash").report(device, error)
    finally:
        device.buzzer.silence()
        device.console.buttons.stop()


async def _read_keys(device: Device) -> None:
    while True:
        device.console.buttons.put((await device.host.read_key()).lower())


async def _play(device: Device, notices: "list[str]") -> None:
    context = Context(device)
    await _greet(context, notices)
    device.parts.pack_tightly(True)
    for name in getattr(load(context.package), "STAYS_LOADED", ()):
        load(f"{context.package}.{name}")
    room_before = 0  # What was free when the menu was first opened.
    while True:
        device.console.ignore_release()
        first_page = await _run_game(context)
        await device.parts.start_afresh()
        context.options = {}
        room_before = room_before or device.parts.room()
        await _run_menu(context, first_page)
        await device.parts.start_afresh()
        # Each page leaves its names in the heap, and only a restart takes them out again.
        if device.parts.room() < min(_GAME_BYTES, room_before - _WORTH_A_RESTART_BYTES):
            device.parts.get(_SHELL + "resuming").restart(context)


async def _greet(context: Context, notices: "list[str]") -> None:
    with Borrowed():
        await load(_SHELL + "greeting").show(context, notices)


async def _run_game(context: Context) -> str:
    """Returns the page of the menu to open."""
    with Borrowed():
        try:
            await load(context.package + ".game").play(context)
        except MenuWanted:
            return "menu"
    context.scratch = {}
    return "games_menu"


async def _run_menu(context: Context, first_page: str) -> None:
    with Borrowed():
        await load(_SHELL + "trail").walk(context, _SHELL + first_page)
