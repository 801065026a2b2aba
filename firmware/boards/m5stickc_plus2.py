"""The M5StickC Plus2, held with its big button on the right."""

CHIP = "esp32"
PINS = {
    "sck": 13,
    "mosi": 15,
    "cs": 5,
    "dc": 14,
    "rst": 12,
    "backlight": 27,
    "power_hold": 4,
    "buzzer": 2,
    "top": 39,
    "center": 37,
    "bottom": 35,
}
PANEL = {
    "driver": "st7789",
    "width": 240,
    "height": 135,
    "rotation": 90,
    "mirror": False,
    "bgr": True,
    "invert": True,
    "column_offset": 40,
    "row_offset": 53,
    "spi": 1,
    "spi_mode": 0,
    "baudrate": 26_666_667,
    "backlight_hz": 256,  # As M5Stack's own driver has it.
    "labels": "right",
}
BUTTONS = {
    "top": "low",
    "center": "low",
    "bottom": "low",
    "bottom_holds": False,  # It is the power button, and holding it switches off.
}
BATTERY = {"gauge": "divider", "pin": 38}
