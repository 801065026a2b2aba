"""WAIT, which shows when a shoe is needed and has not come yet."""

import time

from micropython import const

from firmware.cards.supply import FETCH_BYTES
from firmware.inputs import CENTER, HOLD_TOP
from firmware.shell.console import deadline_in
from firmware.shell.context import Context, MenuWanted

# Nothing can interrupt a TLS handshake. Even if one starts at the last moment, this is under 15 s.
_LONGEST_MS = const(12_000)
_REDRAW_MS = const(200)
_POSTERS = const("firmware.shell.posters")
_DRAWING_BYTES = const(8000)  # For WAIT, and for the piece of a reply that is in hand.


async def wait_for_shoe(context: Context, decks: int) -> None:
    """Returns when the shoe has come, or cannot come, or the player has waited long enough."""
    supply, console, parts = context.device.supply, context.device.console, context.device.parts
    if parts.make_room(FETCH_BYTES) < FETCH_BYTES:
        context.save()  # The names of pages and screens have taken its room, until a restart.
        parts.get("firmware.shell.resuming").restart(context)
    started, event = time.ticks_ms(), ""
    supply.is_awaited = True
    supply.want(decks)
    while supply.is_worth_waiting_for(decks) and event not in (CENTER, HOLD_TOP):
        supply.between_hands.set()
        ms_left = _LONGEST_MS - time.ticks_diff(time.ticks_ms(), started)
        if ms_left <= 0:
            break
        _show_progress(context)
        event = await console.next_input(deadline_in(min(ms_left, _REDRAW_MS)), is_ready=False)
    supply.is_awaited = False
    supply.between_hands.clear()
    await supply.give_way()
    if event == HOLD_TOP:
        raise MenuWanted


def _show_progress(context: Context) -> None:
    """If the fetch leaves no room to draw, the bar stands still."""
    device = context.device
    fetch = device.supply.fetch
    if not fetch or device.parts.room() >= _DRAWING_BYTES:
        step = "Fetching a shoe" if device.wifi.connected.is_set() else "Joining Wi-Fi"
        percent = fetch.percent() if fetch else 0
        context.show(
            lambda: device.parts.get(_POSTERS).wait_screen(context.layout, step, percent)[0]
        )
        if fetch:
            device.parts.make_room(FETCH_BYTES)
