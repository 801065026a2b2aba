"""An ESP32 DevKitC wired to a 1.8-inch ST7735 and three buttons to ground."""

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
    "driver": "st7735",
    "width": 160,
    "height": 128,
    "rotation": 270,
    "mirror": False,
    "bgr": False,
    "invert": False,
    "column_offset": 0,
    "row_offset": 0,
    "spi": 2,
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
