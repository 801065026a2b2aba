"""The WAIT screen, for the rare shoe that is needed before it has arrived."""

import time

from micropython import const

from firmware.inputs import CENTER
from firmware.ui.screen import MIDDLE, Screen
from firmware.ui.theme import DARK, GOLD, MUTED, WHITE

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from firmware.cards.supply import Supply
    from firmware.shell.context import Context
    from firmware.ui.layout import Layout

# Under 15 s even if a TLS handshake, which nothing can interrupt, starts at the last moment.
_LONGEST_MS = const(12_000)
_REDRAW_MS = const(200)


async def for_shoe(context: "Context", supply: "Supply", decks: int) -> None:
    started = time.ticks_ms()
    game_menu, context.menu = context.menu, tuple  # Its entries may need the shoe.
    supply.between_hands.set()
    while not supply.is_ready(decks) and supply.is_worth_waiting_for():
        left = _LONGEST_MS - time.ticks_diff(time.ticks_ms(), started)
        screen = _screen(context.layout, supply.percent_fetched)
        if left <= 0 or await context.pause(screen, min(left, _REDRAW_MS)) == CENTER:
            break
    context.menu = game_menu


def _screen(layout: "Layout", percent: "int | None") -> Screen:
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
