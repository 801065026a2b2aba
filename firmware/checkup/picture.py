"""Draws one whole screen, as a game does, and times it."""

import time

from micropython import const

from firmware.app import BAND_BYTES
from firmware.drivers.panel import start_panel
from firmware.shell.controls import build_layout
from firmware.ui import chrome
from firmware.ui.display import Display
from firmware.ui.screen import Screen

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from firmware.storage.config import Config


def draw(config: "Config") -> int:
    """Returns the microseconds from building the screen to its last pixel."""
    layout = build_layout(config)
    panel = start_panel(config["pins"], config["panel"])
    display = Display(panel, bytearray(BAND_BYTES), *layout.panel_size)
    started = time.ticks_us()
    screen = Screen(layout, "", ("Top", "Center", "Bottom"), ("", "", ""))
    screen.paragraph(0, 0, layout.width, "If you can read this, the panel works.", layout.body)
    display.update(chrome.framed(screen, "Doctor").items)
    elapsed = time.ticks_diff(time.ticks_us(), started)
    panel.light(100)
    return elapsed
