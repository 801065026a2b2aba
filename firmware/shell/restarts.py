"""Restarts that lose nothing: keeping the play, the player's place, and the picture."""

from micropython import const

from firmware.drivers import chip, modes
from firmware.modules import load
from firmware.storage import handover

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

    from firmware.shell.context import Context
    from firmware.shell.device import Device


def keep_play(device: "Device") -> bool:
    """Returns whether a restart would now lose nothing that has been saved, or should have been."""
    return handover.prepare_restart(device.saves, device.host)


def leave_bookmark(context: "Context") -> bool:
    """Ask the game for what its save lacks. Returns whether it could come back to this screen."""
    game = load(context.package + ".game")
    place = game.bookmark(context) if hasattr(game, "bookmark") else None
    if place is not None:
        context.put_sections({"bookmark": (context.game, context.cursors, place)})
    return place is not None


def take_bookmark(context: "Context") -> "Any":
    """What the game left before the last restart, or None. It is given only once."""
    game, cursors, place = context.device.saves.pop("bookmark") or ("", {}, None)
    if game != context.game:
        return None
    context.cursors = cursors
    return place


def restart(device: "Device", mode: bytes = modes.RESTARTED, detail: bytes = b"") -> None:
    """A soft reset, through which the panel keeps its picture and stays lit."""
    chip.keep_backlight_on(device.console.panel.backlight, device.config["pins"])
    device.host.restart(mode, detail)
