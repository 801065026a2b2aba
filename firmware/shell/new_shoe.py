"""Brings in a new shoe, with the WAIT screen for the rare one that has not arrived yet."""

import time

from micropython import const

from firmware.cards.shoe import Shoe
from firmware.cards.shuffle import shuffled
from firmware.inputs import CENTER
from firmware.troubles import SERVICE, WIFI
from firmware.ui.screen import MIDDLE, Screen
from firmware.ui.theme import DARK, GOLD, MUTED, WHITE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.shell.context import Context
    from firmware.shell.shell import Shell
    from firmware.ui.screen import Layout

# Under 15 s even if a TLS handshake, which nothing can interrupt, starts at the last moment.
_LONGEST_MS = const(12_000)
_REDRAW_MS = const(200)


async def bring(shell: "Shell", context: "Context", decks: int, old: "Shoe | None") -> Shoe:
    """The service's shoe if it comes in time, else one shuffled here. The caller commits."""
    supply = shell.supply
    await _wait(shell, context, decks)
    number = old.number + bool(old.position) if old else 1  # An untouched shoe does not count.
    deck_id, cards = supply.stock(decks)
    if not cards:
        return Shoe(shuffled(decks), number)
    supply.restock(decks, deck_id)
    supply.check_stock.set()
    return Shoe(cards, number, shell.config["api"], deck_id)


async def _wait(shell: "Shell", context: "Context", decks: int) -> None:
    supply, troubles = shell.supply, shell.troubles.current
    started = time.ticks_ms()
    while shell.wifi.networks and not (
        supply.is_ready(decks) or troubles[WIFI] or troubles[SERVICE]
    ):
        supply.between_hands.set()
        left = _LONGEST_MS - time.ticks_diff(time.ticks_ms(), started)
        percent = min(100, 100 * supply.fetch.count // (52 * decks)) if supply.fetch else 0
        screen = _screen(context.layout, percent if shell.wifi.connected.is_set() else None)
        if left <= 0 or await context.pause(screen, min(left, _REDRAW_MS)) == CENTER:
            break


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
