"""WAIT, which shows when a shoe is needed and has not come yet."""

import time

from micropython import const

from firmware.cards.supply import FETCH_BYTES
from firmware.inputs import CENTER, HOLD_TOP
from firmware.shell.console import deadline_in
from firmware.shell.context import Context, MenuWanted
from firmware.ui.screen import MIDDLE, Layout, Screen
from firmware.ui.theme import DARK, GOLD, MUTED, WHITE

# Nothing can interrupt a TLS handshake. Even if one starts at the last moment, this is under 15 s.
_LONGEST_MS = const(12_000)
_REDRAW_MS = const(200)
_DRAWING_BYTES = const(7000)  # For WAIT, and for the piece of a reply that is in hand.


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
        context.show(wait_screen(context.layout, step, fetch.percent() if fetch else 0)[0])


def wait_screen(layout: Layout, step: str, percent: int) -> "tuple[Screen, tuple[int, ...]]":
    """The screen, and the x, y, width and height of its progress bar."""
    screen = Screen(layout, "WAIT", ("", "Skip", ""))
    width, gap = layout.width, layout.gap
    y = logo(screen, max(0, layout.height - 92) // 5, width) + gap
    y = screen.paragraph(0, y, width, step, layout.body, WHITE, MIDDLE) + gap
    bar = width - 16 * gap
    screen.panel(8 * gap, y, bar, 3 * gap, DARK, width)
    screen.panel(8 * gap, y, bar * (10 + percent) // 110, 3 * gap, GOLD, width)
    hint = "Skip to play with cards shuffled here."
    screen.paragraph(0, y + 4 * gap, width, hint, layout.caption, MUTED, MIDDLE)
    return screen, (8 * gap, y, bar, 3 * gap)


def logo(screen: Screen, y: int, width: int) -> int:
    """The name over the four suits, in the middle of `width`. Returns the y below it."""
    layout = screen.layout
    y = screen.paragraph(0, y, width, "PUNTO", layout.headline, GOLD, MIDDLE)
    screen.lines(0, y, width, ["\u2660  \u2665  \u2663  \u2666"], layout.strong, WHITE, MIDDLE)
    return y + layout.strong.height
