"""The Adafruit ESP32-S2 Reverse TFT Feather. D0, D1 and D2 sit left of the screen."""

CHIP = "esp32s2"
PINS = {
    "sck": 36,
    "mosi": 35,
    "cs": 42,
    "dc": 40,
    "rst": 41,
    "backlight": 45,
    "panel_power": 7,
    "top": 0,
    "center": 1,
    "bottom": 2,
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
    "baudrate": 40_000_000,
    "backlight_hz": 5000,
    "labels": "left",
}
BUTTONS = {
    "top": "low",
    "center": "high",
    "bottom": "high",
    "bottom_holds": True,
}
BATTERY = {"gauge": "max17048", "sda": 3, "scl": 4}
