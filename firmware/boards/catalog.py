"""The boards by name."""

import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

DEFAULT = "reference"
NAMES = (
    DEFAULT,
    "m5stack-core",
    "feather-s2-reverse",
    "feather-s3-reverse",
    "m5stickc-plus2",
    "devkitc-ili9341",
    "devkitc-st7735",
    "cyd",
    "cyd-2usb",
    "cyd-24",
    "t-display",
    "c3-st7735",
)
GROUPS = (
    "pins",
    "panel",
    "buttons",
    "touch",
)  # The parts of a profile that the config amends.
PIN_NAMES = (
    "sck",
    "mosi",
    "cs",
    "dc",
    "rst",
    "backlight",
    "panel_power",
    "power_hold",
    "buzzer",
    "top",
    "center",
    "bottom",
    "touch_sck",
    "touch_mosi",
    "touch_miso",
    "touch_cs",
    "touch_irq",
)
# A Cheap Yellow Display's axes, and its readings at the edges of the glass, at a rotation of 90.
_USUAL_TOUCH = {
    "swap": False,
    "flip_x": False,
    "flip_y": False,
    "x_min": 200,
    "x_max": 3700,
    "y_min": 240,
    "y_max": 3800,
}


def profile(name: str) -> "dict[str, Any]":
    """A copy of all that describes a board. A pin that it lacks is None."""
    module_name = "firmware.boards." + name.replace("-", "_")
    __import__(module_name)
    board: Any = sys.modules[module_name]
    return {
        "chip": board.CHIP,
        "pins": {pin: board.PINS.get(pin) for pin in PIN_NAMES},
        "panel": dict(board.PANEL),
        "buttons": dict(board.BUTTONS),
        "touch": dict(_USUAL_TOUCH, **getattr(board, "TOUCH", {})),
        "battery": getattr(board, "BATTERY", None),
    }
