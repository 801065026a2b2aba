"""Fills the reserve behind a WAIT screen, and restarts into the game.

All of it must fit in an ESP32's first 56,000 bytes of heap. If the heap had to grow, it would take
the memory that TLS needs. So nothing here can draw text: `shell.restock` has drawn the screen, the
panel has kept it through the restart, and the stage only fills in its progress bar. Nor does it
read config.json, since its order has the few settings that it needs.
"""

import asyncio
import json
import time

from micropython import const

from firmware import log
from firmware.drivers import chip
from firmware.drivers.switches import pressed
from firmware.lean.stocking import Stocking
from firmware.modules import Borrowed, load
from firmware.troubles import Troubles, is_want_of_memory

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

    from firmware.drivers.panel import Panel
    from firmware.host import Host

_LONGEST_MS = const(100_000)
_CHECK_MS = const(25)
_SKIP = [False, True, True]  # Up, and then down twice running: neither stuck, nor noise.


async def run(host: "Host", order_text: str, troubles: Troubles) -> None:
    """It does not return."""
    order = json.loads(order_text)
    log.enabled = order["log"]
    log.event("screen", **order.pop("screen"))
    with Borrowed():
        saves, _ = load("firmware.storage.recovery").open_saves(troubles)
        panel = load("firmware.drivers.panel_setup").connect_panel(
            order.pop("pins"), order.pop("panel"), None
        )
    stocking = Stocking(host, order, saves, troubles)
    task = asyncio.create_task(stocking.run())
    try:
        await _watch(task, stocking, panel, order)
    finally:
        task.cancel()
    await asyncio.sleep_ms(_CHECK_MS)  # Let it close its socket.
    chip.switch_radio_off()

    if is_want_of_memory(stocking.trouble):
        saves.put("lean", "")  # This was no cure, so the game may as well go on trying.
    saves.put("lean.starts", 0)
    saves.commit()
    chip.ask_for_mode(chip.BACK_FROM_STAGE, stocking.trouble.encode())
    host.restart()


async def _watch(
    task: "asyncio.Task[None]", stocking: Stocking, panel: "Panel", order: "dict[str, Any]"
) -> None:
    """Returns when the task has ended, the time is up, or the player has skipped."""
    started, shown = time.ticks_ms(), 0
    readings = [True, True, True]
    while not task.done() and readings != _SKIP:
        percent_of_time = 100 * time.ticks_diff(time.ticks_ms(), started) // _LONGEST_MS
        if percent_of_time >= 100:
            return
        percent = max(stocking.percent(), percent_of_time)
        if percent != shown:
            shown = percent
            _fill_bar(panel, order["bar"], percent)
        readings = readings[1:] + [len(pressed(order["skip"])) == len(order["skip"])]
        await asyncio.sleep_ms(_CHECK_MS)


def _fill_bar(panel: "Panel", bar: "list[int]", percent: int) -> None:
    x, y, full_width, height, colour = bar
    if width := full_width * percent // 100:
        row = memoryview(colour.to_bytes(2, "little") * width)
        for line in range(height):
            panel.write(x, y + line, width, 1, row)
