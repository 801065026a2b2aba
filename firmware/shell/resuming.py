"""Lets a built-in game come back to the same screen after deep sleep, or after a restart."""

import json

from micropython import const

from firmware import GAMES
from firmware.drivers import chip
from firmware.storage import handover

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from firmware.shell.context import Context
    from firmware.shell.device import Device


def restart(context: "Context") -> None:
    """Take back the heap that names have filled. Returns only if that would lose something.

    Until the player has pressed a button there is nothing to take back, so it can never loop.
    """
    try:
        is_due = context.device.console.last_input and leave_bookmark(context, "restart")
    except MemoryError:
        return
    if is_due:
        soft_reset(context.device)


def soft_reset(device: "Device") -> None:
    """The panel keeps its picture, and stays lit."""
    chip.keep_backlight_on(device.console.panel.backlight, device.config["pins"])
    device.host.restart()


def leave_bookmark(context: "Context", event: str) -> bool:
    """Returns whether a restart would now lose nothing, and come back to the same screen.

    `event` is what the next start is to log itself as.
    """
    if context.game not in GAMES:
        return False  # An outside game is promised that `turn_off` returns.
    # The game saves what it can, and returns the `scratch` to wake with, or None if none would do.
    scratch = context.part("bookmark").leave(context)
    bookmark = json.dumps([event, context.cursors, scratch]).encode()
    if scratch is None or len(bookmark) > chip.DETAIL_BYTES:
        return False
    if not handover.prepare_restart(context.device.saves, context.device.host):
        return False
    chip.ask_for_mode(chip.WOKEN, bookmark)
    return True
