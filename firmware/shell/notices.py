"""The shell's own screens that can come up in the middle of a game: a notice, and WAIT."""

import time

from micropython import const

from firmware.inputs import CENTER, TOP
from firmware.ui.screen import MENU, MIDDLE, Layout, Screen, wrap
from firmware.ui.theme import DARK, GOLD, MUTED, WHITE
from firmware.ui.widgets import heading

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.shell.context import Context

# Nothing can interrupt a TLS handshake. Even if one starts at the last moment, this is under 15 s.
_LONGEST_MS = const(12_000)
_REDRAW_MS = const(200)


async def notice(
    context: "Context",
    title: str,
    text: str,
    name: str = "NOTICE",
    label: str = "OK",
    has_menu: bool = True,
) -> None:
    """A short message, which TOP dismisses."""
    layout = context.layout
    screen = Screen(layout, name, (label, "", ""), (MENU if has_menu else "", "", ""))
    y = heading(screen, title)
    font = layout.normal
    if y + len(wrap(text, layout.width // font.width)) * font.height > layout.height:
        font = layout.small
    screen.paragraph(0, y, layout.width, text, font)
    while await context.ask(screen) != TOP:
        pass


async def wait_for_shoe(context: "Context", decks: int) -> None:
    """Returns when the shoe has come, or cannot come, or the player has waited long enough."""
    supply, wifi = context.device.supply, context.device.wifi
    started = time.ticks_ms()
    while supply.is_worth_waiting_for(decks):
        supply.between_hands.set()
        ms_left = _LONGEST_MS - time.ticks_diff(time.ticks_ms(), started)
        percent = supply.fetch.percent() if supply.fetch else 0
        screen = _wait_screen(context.layout, percent if wifi.connected.is_set() else None)
        if ms_left <= 0 or await context.pause(screen, min(ms_left, _REDRAW_MS)) == CENTER:
            return


def _wait_screen(layout: Layout, percent: "int | None") -> Screen:
    screen = Screen(layout, "WAIT", ("", "Skip", ""))
    width, gap, line = layout.width, layout.gap, layout.normal.height
    y = layout.height // 6
    screen.text(0, y, width, "PUNTO", layout.large, GOLD, MIDDLE)
    y += layout.large.height + 3 * gap
    step = "Joining Wi-Fi" if percent is None else "Fetching a shoe"
    screen.text(0, y, width, step, layout.normal, WHITE, MIDDLE)
    y += line + 2 * gap
    screen.box(4 * gap, y, width - 8 * gap, 4 * gap, DARK, 1)
    screen.box(5 * gap, y + gap, (width - 10 * gap) * (5 + (percent or 0)) // 105, 2 * gap, GOLD)
    hint = "Skip to play with cards shuffled here."
    screen.paragraph(0, y + 8 * gap, width, hint, layout.small, MUTED, MIDDLE)
    return screen
