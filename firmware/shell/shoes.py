"""Replaces the shoe in play: with one from the service if it can, or else one shuffled here.

A shoe that is needed and not in stock brings up WAIT. With PSRAM it is already on its way. Without,
the game hands the chip over to the fetching stage, and is started again afterwards.
"""

import time

from micropython import const

from firmware.cards.shoe import Shoe, shuffled
from firmware.cards.stock import Stock
from firmware.inputs import CENTER
from firmware.ui import theme
from firmware.ui.logo import logo
from firmware.ui.screen import MIDDLE, Layout, Screen

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from firmware.cards.supply import Supply
    from firmware.shell.context import Context
    from firmware.shell.device import Device

# Nothing can interrupt a TLS handshake. Even if one starts at the last moment, this is under 15 s.
_LONGEST_WAIT_MS = const(12_000)
_REDRAW_MS = const(200)
# The time from a failed stage to the next, so that a player with no network is left in peace.
_REST_MS = const(600_000)


async def bring_in(context: "Context", decks: int, section: str) -> Shoe:
    """`section` is where the shoe in play is saved."""
    device, old = context.device, context.shoe_in_play
    saves = device.saves
    stock = device.supply.stock if device.supply else Stock(device.config["api"], saves)
    # The last stage has failed if it left no shoe, even if that is because the power was cut.
    if saves.get("stage") and not stock.has_shoe(saves.pop("stage")):
        device.stage_failed_at = time.ticks_ms()
        saves.put("stage", 0)  # So that a change of game does not try again at once.
    if device.supply:
        await _wait_for_shoe(context, device.supply)
        device.supply.needs_changed.set()
    elif not stock.has_shoe(decks) and _may_stock_up(device):
        _stock_up(context, stock, decks, section)

    number = old.number if old else 1
    if old and old.position:  # A shoe from which nothing was dealt is not counted.
        number += 1
    if stock.has_shoe(decks):
        deck_id, cards = stock.take(decks)
        shoe = Shoe(cards, number, stock.api, deck_id)
    else:
        shoe = Shoe(shuffled(decks), number)
    saves.put(section, shoe.to_save())
    saves.commit()
    return shoe


async def _wait_for_shoe(context: "Context", supply: "Supply") -> None:
    """Returns when the shoe has come, or cannot come, or the player has waited long enough."""

    def view() -> Screen:
        is_joining = context.device.host.is_chip and not supply.wifi.connected.is_set()
        step = "Joining Wi-Fi" if is_joining else "Fetching a shoe"
        return _wait_screen(context.layout, step, supply.fetch.percent() if supply.fetch else 0)

    started = time.ticks_ms()
    while supply.is_worth_waiting_for():
        ms_left = _LONGEST_WAIT_MS - time.ticks_diff(time.ticks_ms(), started)
        supply.between_hands.set()
        if ms_left <= 0 or await context.pause(view, min(ms_left, _REDRAW_MS)) == CENTER:
            break
    supply.between_hands.clear()


def _may_stock_up(device: "Device") -> bool:
    failed_at = device.stage_failed_at
    if failed_at is not None and 0 <= time.ticks_diff(time.ticks_ms(), failed_at) < _REST_MS:
        return False
    return bool(device.networks)


def _stock_up(context: "Context", stock: Stock, decks: int, section: str) -> None:
    """Returns only if there can be no stage."""
    screen = _wait_screen(context.layout, "Stocking up on shoes", None)
    screen.name, screen.holds = "", ("", "", "")  # The stage logs it.
    context.show(screen)

    from firmware.shell import ordering

    ordering.restart_into_stage(context, stock, decks, section, screen)
    context.device.stage_failed_at = time.ticks_ms()


def _wait_screen(layout: Layout, step: str, percent: "int | None") -> Screen:
    """With no `percent` there is no progress bar, since the stage could not fill it in."""
    screen = Screen(layout, "WAIT", ("", "Skip", ""))
    width, gap = layout.width, layout.gap
    y = logo(screen, max(0, layout.height - 92) // 5, width) + gap
    y = screen.paragraph(0, y, width, step, layout.body, theme.WHITE, MIDDLE) + gap
    hint = "Skip to play with cards shuffled here."
    if percent is None:
        hint = "It takes a few seconds. " + hint
    else:
        bar = width - 16 * gap
        screen.panel(8 * gap, y, bar, 3 * gap, theme.DARK, width)
        screen.panel(8 * gap, y, bar * (10 + percent) // 110, 3 * gap, theme.GOLD, width)
        y += 4 * gap
    screen.paragraph(0, y, width, hint, layout.caption, theme.MUTED, MIDDLE)
    return screen
