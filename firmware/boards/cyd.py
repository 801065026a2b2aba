"""The Cheap Yellow Display, ESP32-2432S028R. It has a touch screen in place of buttons."""

CHIP = "esp32"
PINS = {
    "sck": 14,
    "mosi": 13,
    "cs": 15,
    "dc": 2,
    "backlight": 21,
    "buzzer": 26,
    "touch_sck": 25,
    "touch_mosi": 32,
    "touch_miso": 39,
    "touch_cs": 33,
    "touch_irq": 36,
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
    "spi": 1,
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
