"""The shell's own screens that can come up in the middle of a game: a notice, and WAIT."""

import time

from micropython import const

from firmware.inputs import CENTER, TOP
from firmware.ui.screen import MIDDLE, Layout, Screen, heading
from firmware.ui.theme import DARK, GOLD, MUTED, WHITE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.shell.context import Context
    from firmware.ui.screen import Labels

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
    screen = notice_screen(context.layout, title, text, name, (label, "", ""))
    if not has_menu:
        screen.holds = "", "", ""
    while await context.ask(screen) != TOP:
        pass


def notice_screen(layout: Layout, title: str, text: str, name: str, taps: "Labels") -> Screen:
    screen = Screen(layout, name, taps)
    y = heading(screen, title)
    font, room = layout.body, layout.height - y
    if len(font.wrap(text, layout.width)) * font.height > room:
        font = layout.caption
    # The lines of a long message close up, until they nearly touch.
    steps = max(1, len(font.wrap(text, layout.width)) - 1)
    pitch = max(font.height - 3, min(font.height, (room - font.height) // steps))
    screen.paragraph(0, y, layout.width, text, font, pitch=pitch)
    return screen


async def wait_for_shoe(context: "Context", decks: int) -> None:
    """Returns when the shoe has come, or cannot come, or the player has waited long enough."""
    supply, wifi = context.device.supply, context.device.wifi
    started = time.ticks_ms()
    supply.is_awaited = True
    supply.want(decks)
    try:
        while supply.is_worth_waiting_for(decks):
            supply.between_hands.set()
            ms_left = _LONGEST_MS - time.ticks_diff(time.ticks_ms(), started)
            percent = supply.fetch.percent() if supply.fetch else 0
            step = "Fetching a shoe" if wifi.connected.is_set() else "Joining Wi-Fi"
            screen, _ = wait_screen(context.layout, step, percent)
            if ms_left <= 0 or await context.pause(screen, min(ms_left, _REDRAW_MS)) == CENTER:
                break
    finally:
        supply.is_awaited = False
    supply.between_hands.clear()
    await supply.give_way()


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
