"""An ESP32 DevKitC wired to an ILI9341 module and three buttons to ground."""

CHIP = "esp32"
PINS = {
    "sck": 18,
    "mosi": 23,
    "cs": 15,
    "dc": 2,
    "rst": 4,
    "top": 25,
    "center": 26,
    "bottom": 27,
}
PANEL = {
    "driver": "ili9341",
    "width": 320,
    "height": 240,
    "rotation": 90,
    "mirror": True,
    "bgr": True,
    "invert": False,
    "column_offset": 0,
    "row_offset": 0,
    "spi": 2,
    "spi_mode": 0,
    "baudrate": 40_000_000,
    "backlight_hz": 5000,
    "labels": "right",
}
BUTTONS = {
    "top": "low",
    "center": "low",
    "bottom": "low",
    "bottom_holds": True,
}
