"""Runs the fetching stage on the order that `Hardware.order_shoes` left before a soft reset."""

import json
import time

from firmware.app import share_memory
from firmware.host import Host

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from firmware.storage.saves import Saves


async def fetch(host: "Host | None") -> "dict[str, Any]":
    """Starts as `firmware.app` starts the stage, so that the heap is the same too."""
    host = host or Host()
    mode, order_text = host.take_mode()
    share_memory(mode, host.has_psram())

    from firmware.cards import stage

    order = json.loads(order_text)
    started = time.ticks_ms()
    stocking = await stage.stock_up(host, order, _save_to_read(order["decks"]))
    return {
        "ssid": stocking.wifi.ssid,
        "date": tuple(time.gmtime()[:5]),
        "shoes": stocking.count,
        "ms": time.ticks_diff(time.ticks_ms(), started),
        "trouble": stocking.trouble,
    }


def _save_to_read(decks: int) -> "Saves":
    """The stage has the save in its heap. This one is locked, and left alone if it is damaged."""
    from firmware.storage import record, saves
    from firmware.troubles import Troubles

    try:
        with open(saves.CURRENT, "rb") as file:
            lines = record.parse(file.read(min(saves.size_of(saves.CURRENT), record.SIZE_LIMIT)))
    except (OSError, ValueError):
        lines = {}
    lines.pop(f"reserve.{decks}", None)  # A stage runs only when there is no spare shoe.
    return saves.Saves(lines, Troubles(lambda: None), locked_because="this is only a check.")
