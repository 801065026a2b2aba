"""Runs the fetching stage on the order that `Hardware.order_shoes` left before a soft reset."""

import json
import time

from firmware.app import share_memory
from firmware.host import Host

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


async def fetch(host: "Host | None") -> "dict[str, Any]":
    """Starts as `firmware.app` starts the stage, so that the heap is the same too."""
    host = host or Host()
    mode, order_text = host.take_mode()
    share_memory(mode, host.has_psram())

    from firmware.cards import stage

    order = json.loads(order_text)
    started = time.ticks_ms()
    stocking = await stage.stock_up(host, order)
    return {
        "ssid": stocking.wifi.ssid,
        "date": tuple(time.gmtime()[:5]),
        "shoes": stocking.count,
        "ms": time.ticks_diff(time.ticks_ms(), started),
        "trouble": stocking.trouble,
    }
