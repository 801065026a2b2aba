"""Greets the player, and then runs the game and its menu in turn. If anything fails, ERROR shows.

The game is imported once, and stays. Each page of the menu is loaded by its name when it is opened,
and unloaded when it is left.
"""

import asyncio

from micropython import const

from firmware.modules import Borrowed, load
from firmware.shell.console import deadline_in
from firmware.shell.context import Context, MenuWanted
from firmware.shell.device import Device

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Awaitable

_DOUBLE_TAP_MS = const(700)


async def run(
    device: Device, has_psram: bool, mode: bytes, detail: str, problems: "list[str]"
) -> None:
    """`mode` and `detail` are from the last restart. `problems` are those of the config."""
    if has_psram:
        from firmware.shell.radio import Radio

        device.radio = Radio(device)
        device.supply = device.radio.supply
    try:
        await _run_until_failure(device, mode, detail, problems)
        from firmware.shell import errors, greeting

        await errors.report_crash(device, device.tasks.errors[0], greeting.game_to_play(device))
    finally:
        device.buzzer.silence()
        device.console.buttons.stop()


async def _run_until_failure(
    device: Device, mode: bytes, detail: str, problems: "list[str]"
) -> None:
    jobs = [_read_keys(device), _unloaded_after(device, _play(device, mode, detail, problems))]
    if device.supply:
        jobs.append(device.supply.run())
    tasks = [device.tasks.start(job) for job in jobs]
    await device.tasks.has_failed.wait()

    if device.radio:
        device.radio.switch(False)
    for task in tasks:
        task.cancel()
    await asyncio.sleep_ms(0)  # Let them end.


async def _unloaded_after(device: Device, game: "Awaitable[None]") -> None:
    """A game that has failed may have filled the heap, and must leave room for ERROR."""
    with Borrowed():
        try:
            await game
        finally:
            device.console.forget_screen()


async def _read_keys(device: Device) -> None:
    while True:
        device.console.buttons.put((await device.host.read_key()).lower())


async def _play(device: Device, mode: bytes, detail: str, problems: "list[str]") -> None:
    with Borrowed():
        from firmware.shell import greeting

        # The title stays while the game loads.
        device.console.show(greeting.title_screen(device.console.layout))
        context = Context(device, greeting.game_to_play(device))
        await greeting.greet(context, mode, detail, problems)
    del greeting  # This function never returns, so its name would keep the module in memory.
    # A press that comes this soon after a restart was meant for the screen before it.
    settled_at = deadline_in(_DOUBLE_TAP_MS)
    game = load(context.package + ".game")
    if mode:
        await device.console.ignore_input_until(settled_at)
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


async def _walk(context: Context, first_page: str) -> None:
    """Go through the menu's pages and back again, until the last is closed.

    A page returns the name of another to open, True to close the menu, or else nothing to go back.
    """
    trail = [first_page]
    while trail:
        context.device.console.forget_screen()  # To make room for the next page.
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
