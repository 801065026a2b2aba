"""The 2.4-inch Cheap Yellow Display, ESP32-2432S024R. Its touch screen is on the panel's bus."""

from firmware.boards import cyd

CHIP = cyd.CHIP
PINS = dict(cyd.PINS, backlight=27, touch_sck=14, touch_mosi=13, touch_miso=12)
PANEL = cyd.PANEL
BUTTONS = cyd.BUTTONS
TOUCH = {"swap": True, "x_min": 385, "x_max": 3775, "y_min": 530, "y_max": 3755}
