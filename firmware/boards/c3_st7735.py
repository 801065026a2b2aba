"""An ESP32-C3 wired to a green-tab ST7735 and three buttons to ground.

The buttons are among GPIO0 to 5, the only pins that wake this chip from deep sleep. Nothing is on
GPIO2, 8 or 9, whose levels at reset decide how it boots.
"""

CHIP = "esp32c3"
PINS = {
    "sck": 6,
    "mosi": 7,
    "cs": 10,
    "dc": 5,
    "rst": 4,
    "top": 0,
    "center": 1,
    "bottom": 3,
}
PANEL = {
    "driver": "st7735",
    "width": 160,
    "height": 128,
    "rotation": 270,
    "mirror": False,
    "bgr": True,
    "invert": False,
    "column_offset": 1,
    "row_offset": 2,
    "spi": 1,
    "spi_mode": 0,
    "baudrate": 20_000_000,
    "backlight_hz": 5000,
    "labels": "right",
}
BUTTONS = {
    "top": "low",
    "center": "low",
    "bottom": "low",
    "bottom_holds": True,
}
