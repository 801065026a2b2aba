"""How deeply the chip may sleep, and how the player finds everything as it was afterwards."""

import json

from firmware import GAMES
from firmware.drivers import chip, sleep
from firmware.drivers.switches import pressed
from firmware.inputs import TAPS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.shell.context import Context


def fall_asleep(context: "Context") -> bool:
    """Returns whether it has slept, and a switch has woken it. Deep sleep does not return."""
    device = context.device
    config, buttons = device.config, device.console.buttons
    if any(button.on_release in TAPS or button.needs_watching() for button in buttons.each):
        return True  # A press is under way.
    # Any that is down now is stuck, and would wake the chip again and again.
    stuck = pressed(config["switches"])
    switches = [switch for switch in config["switches"] if switch not in stuck]
    if not switches:
        return False
    buttons.stop()
    if sleep.prepare_deep(config["chip"], switches) and _leave_bookmark(context):
        sleep.deeply(config["pins"])
    sleep.lightly(config["chip"], config["pins"], switches)
    buttons.start()
    return True


def _leave_bookmark(context: "Context") -> bool:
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
