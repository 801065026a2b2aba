"""The M5Stack Core Basic. Its buttons A, B and C sit below the screen."""

CHIP = "esp32"
PINS = {
    "sck": 18,
    "mosi": 23,
    "cs": 14,
    "dc": 27,
    "rst": 33,
    "backlight": 32,
    "buzzer": 25,
    "top": 39,
    "center": 38,
    "bottom": 37,
}
PANEL = {
    "driver": "ili9342",
    "width": 320,
    "height": 240,
    "rotation": 0,
    "mirror": False,
    "bgr": True,
    "invert": "auto",  # Early units have a panel that needs none, and later ones need it.
    "column_offset": 0,
    "row_offset": 0,
    "spi": 2,
    "spi_mode": 0,
    "baudrate": 40_000_000,
    "backlight_hz": 44_100,  # As M5Stack's own driver has it.
    "labels": "bottom",
}
BUTTONS = {
    "top": "low",
    "center": "low",
    "bottom": "low",
    "bottom_holds": True,
}
BATTERY = {"gauge": "ip5306", "sda": 21, "scl": 22}
