"""The LilyGO T-Display, with its USB socket on the right. Both buttons together are CENTER."""

CHIP = "esp32"
PINS = {
    "sck": 18,
    "mosi": 19,
    "cs": 5,
    "dc": 16,
    "rst": 23,
    "backlight": 4,
    "top": 35,
    "bottom": 0,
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
    "spi": 2,
    "spi_mode": 0,
    "baudrate": 26_666_667,
    "backlight_hz": 5000,
    "labels": "right",
}
BUTTONS = {
    "top": "low",
    "center": "low",
    "bottom": "low",
    "bottom_holds": True,
}
