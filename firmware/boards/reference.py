"""An ESP32-S2 Saola kit with a 1.8-inch ST7735 and three buttons to ground."""

CHIP = "esp32s2"
PINS = {
    "sck": 36,
    "mosi": 35,
    "cs": 42,
    "dc": 40,
    "rst": 41,
    "top": 38,
    "center": 39,
    "bottom": 45,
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
