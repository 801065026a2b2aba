"""Hands the chip over to the fetching stage, with an order that says all that it needs to know."""

import json

from micropython import const

from firmware.drivers import modes
from firmware.shell import controls, restarts

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from firmware.cards.stock import Stock
    from firmware.shell.context import Context
    from firmware.shell.device import Device
    from firmware.storage.config import Config
    from firmware.storage.networks import Networks
    from firmware.ui.screen import Screen

_MOST_NETWORKS = const(8)
_SETTINGS_OF_THE_STAGE = "api", "verify", "roots", "tx_power", "log"


def restart_into_stage(
    context: "Context", stock: "Stock", decks: int, section: str, screen: "Screen"
) -> None:
    """Returns only if that would fail, or lose something. `screen` is the WAIT that is on show."""
    device, saves = context.device, context.device.saves
    order = _order(device, stock, decks, screen)

    # After the restart the game must ask for the same shoe, and not go back to the old one.
    restarts.leave_bookmark(context)
    context.put_sections({f"game.{context.game}.settings": context.settings, "stage": decks})
    if context.shoe_in_play:
        saves.put(section, context.shoe_in_play.to_save())
    saves.commit()
    if saves.is_changed or len(order) > modes.DETAIL_BYTES:
        restarts.take_bookmark(context)
        saves.pop("stage")
    else:
        restarts.restart(device, modes.FETCHING_STAGE, order)


def _order(device: "Device", stock: "Stock", decks: int, screen: "Screen") -> bytes:
    switches = controls.switches(device.config)
    logged: dict[str, object] = {"name": "WAIT", "text": screen.words}
    logged.update(taps=screen.taps, holds=screen.holds)
    # The stage reads only the switches. On a touch screen, that makes the whole glass one target.
    glass = {"name": "Skip", "box": (0, 0) + screen.layout.panel_size}
    logged["targets"] = [glass] if len(switches) == 1 else []
    return order_for(
        device.config,
        device.networks,
        decks=decks,
        deck_id=stock.deck_id(decks),
        file=stock.begin_batch(decks),
        screen=logged,
        # With fewer than three switches, CENTER is both buttons, or else a touch.
        skip=switches[1:2] if len(switches) == 3 else switches,
    )


def order_for(config: "Config", networks: "Networks", **order: object) -> bytes:
    """Adds the settings that the stage needs to an order, and writes it as the stage reads it."""
    order["wifi"] = networks[:_MOST_NETWORKS]
    order["pins"] = {"power_hold": config["pins"]["power_hold"]}
    for key in _SETTINGS_OF_THE_STAGE:
        order[key] = config[key]
    return json.dumps(order, separators=(",", ":")).encode()
