"""Lets a built-in game come back to the same screen after deep sleep, or after a restart."""

import json

from firmware import GAMES
from firmware.drivers import chip

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.shell.context import Context


def restart(context: "Context") -> None:
    """Returns only if a restart would lose something."""
    device = context.device
    if leave_bookmark(context):
        chip.keep_backlight_on(device.console.panel.backlight, device.config["pins"])
        device.host.restart()


def leave_bookmark(context: "Context") -> bool:
    """Returns whether a restart would now lose nothing, and come back to the same screen."""
    if context.game not in GAMES:
        return False  # An outside game is promised that `turn_off` returns.
    # The game saves what it can, and returns the `scratch` to wake with, or None if none would do.
    scratch = context.part("bookmark").leave(context)
    saves = context.device.saves
    saves.commit()
    bookmark = json.dumps([context.cursors, scratch])
    if scratch is None or saves.is_changed or len(bookmark.encode()) > chip.DETAIL_BYTES:
        return False
    chip.ask_for_mode(chip.WOKEN, bookmark)
    return True
