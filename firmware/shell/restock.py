"""Finds the next shoe on a board that has no memory to fetch one while a game is loaded."""

import json

from micropython import const

from firmware import VERSION
from firmware.cards.reserve import Reserve
from firmware.drivers import chip
from firmware.shell.posters import wait_screen
from firmware.shell.resuming import soft_reset
from firmware.troubles import SERVICE, WIFI
from firmware.ui import theme

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from firmware.shell.context import Context

_MOST_STARTS = const(3)  # A weak battery may fail each time that the radio starts.
_MOST_NETWORKS = const(8)
_SETTINGS = "api", "verify", "roots", "tx_power", "log", "pins", "panel"


def provide(context: "Context", decks: int, section: str) -> None:
    """Put the reserve's next shoe in stock, or else restart into `firmware.lean.stage`.

    `section` is where the shoe in play is saved. If this returns with no shoe in stock, the device
    is to shuffle this one for itself.
    """
    device = context.device
    saves, stock = device.saves, device.supply.stock
    device.supply.has_tried_reserve = True
    is_just_back = device.config.pop("is_back_from_stage", False)
    if stock.has_shoe(decks) or not device.host.has_radio:
        return
    reserve = Reserve(stock.api, saves, decks)
    if shoe := reserve.take():
        stock.keep(decks, *shoe)
        if saves.is_changed:  # The flash has not counted it, so a power cut would deal it again.
            stock.take_shoe(decks)
    elif device.wifi.networks and not is_just_back:
        reserve.begin_batch(stock.deck_id(decks) or reserve.deck_id(decks))
        if _save_for_restart(context, section):
            _restart(context, decks)
        saves.put("lean.starts", 0)


def _save_for_restart(context: "Context", section: str) -> bool:
    """Returns False if the stage could save nothing, or keeps being cut short."""
    saves = context.device.saves
    starts = saves.get("lean.starts", 0) + 1  # The stage clears this as it ends.
    if starts > _MOST_STARTS:
        return False
    saves.put("lean.starts", starts)
    saves.put("lean", VERSION)
    # After the restart the game must ask for the same shoe, and not go back to the old one.
    saves.put(f"game.{context.game}.settings", context.settings)
    if context.shoe_in_play:
        saves.put(section, context.shoe_in_play.to_save())
    saves.commit()
    return not saves.is_changed


def _restart(context: "Context", decks: int) -> None:
    """Draw the stage's screen for it, and leave it an order. Returns only if that is too long."""
    device = context.device
    screen, (x, y, width, height) = wait_screen(context.layout, "Stocking up on shoes", 0)
    screen.holds = "", "", ""
    logged = {"name": screen.name, "text": screen.words, "taps": screen.taps, "holds": screen.holds}
    screen.name = ""  # The stage logs it.
    for source in WIFI, SERVICE:  # The cure is under way, so the header need not warn.
        device.troubles.report(source, "")
    context.show(screen)
    left, top = screen.origin
    switches = device.config["switches"]
    order = {
        "decks": decks,
        "screen": logged,
        "bar": (left + x + height // 2, top + y, width - height, height, theme.GOLD),
        # With fewer than three switches, CENTER is both buttons, or else a touch.
        "skip": switches[1:2] if len(switches) == 3 else switches,
    }
    for key in _SETTINGS:
        order[key] = device.config[key]
    order["wifi"] = device.wifi.networks[:_MOST_NETWORKS]
    order_text = json.dumps(order, separators=(",", ":")).encode()
    if len(order_text) > chip.DETAIL_BYTES:
        return
    chip.ask_for_mode(chip.LEAN_STAGE, order_text)
    soft_reset(device)
