"""Takes a panel from power-on to ready."""

import time

from machine import PWM, SPI, Pin
from micropython import const

from firmware.drivers.panel import Panel

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

# The commands, under their names in the datasheets.
_SWRESET = const(b"\x01")
_SLPOUT = const(b"\x11")
_INVOFF = const(b"\x20")
_INVON = const(b"\x21")
_MADCTL = const(b"\x36")
_COLMOD = const(b"\x3a")
_LCMCTRL = const(b"\xc0")

_MADCTL_BY_QUARTER_TURN = const(b"\x00\x60\xc0\xa0")
_MADCTL_MIRROR = const(0x40)
_MADCTL_BGR = const(0x08)

_SETTLE_MS = const(120)  # The datasheets' wait after a reset, and on entering or leaving sleep.
_BUSY_MS = const(5)  # The shortest wait after a reset or SLPOUT that any of them allows.


def start_panel(pins: "dict[str, Any]", settings: "dict[str, Any]") -> Panel:
    backlight = None
    if pins["backlight"] is not None:
        backlight = PWM(Pin(pins["backlight"]), freq=settings["backlight_hz"], duty_u16=0)
    _output(pins["panel_power"], 1)
    panel = connect_panel(pins, settings, backlight)
    inverts = _pulls_reset_up(pins["rst"]) if settings["invert"] == "auto" else settings["invert"]
    _reset(panel, _output(pins["rst"], 0))
    _configure(panel, settings)
    panel.send(_INVON if inverts else _INVOFF)
    return panel


def connect_panel(
    pins: "dict[str, Any]", settings: "dict[str, Any]", backlight: "PWM | None"
) -> Panel:
    """It sends nothing, so a panel that is showing a picture goes on showing it."""
    spi = SPI(
        settings["spi"],
        baudrate=settings["baudrate"],
        polarity=settings["spi_mode"] // 2,
        phase=settings["spi_mode"] % 2,
        sck=Pin(pins["sck"]),
        mosi=Pin(pins["mosi"]),
        miso=None,  # Left out, it would claim a default pin that may be in use.
    )
    offset = settings["column_offset"], settings["row_offset"]
    return Panel(spi, _output(pins.get("cs"), 1), Pin(pins["dc"], Pin.OUT), backlight, offset)


def _pulls_reset_up(pin: "int | None") -> bool:
    """M5Stack's own test: only its panels that need inversion overcome a weak pull-down."""
    if pin is None:
        return False
    Pin(pin, Pin.OUT, value=0)  # This drains the line, so that no leftover charge reads as high.
    return Pin(pin, Pin.IN, Pin.PULL_DOWN).value() == 1


def _reset(panel: Panel, reset_pin: "Pin | None") -> None:
    if reset_pin:
        time.sleep_ms(1)
        reset_pin.value(1)
        time.sleep_ms(_BUSY_MS)
    panel.send(_SWRESET)  # For a module whose reset pin is not wired.
    time.sleep_ms(_SETTLE_MS)


def _configure(panel: Panel, settings: "dict[str, Any]") -> None:
    panel.send(_SLPOUT)
    time.sleep_ms(_SETTLE_MS if settings["driver"] == "st7735" else _BUSY_MS)
    panel.send(_COLMOD, b"\x55")  # 16 bits a pixel.
    if settings["driver"] == "st7789":
        panel.send(_LCMCTRL, b"\x0c")  # Its default reverses the meaning of the BGR bit.
    order = _MADCTL_BY_QUARTER_TURN[settings["rotation"] // 90]
    if settings["mirror"]:
        order ^= _MADCTL_MIRROR
    if settings["bgr"]:
        order |= _MADCTL_BGR
    panel.send(_MADCTL, bytes((order,)))


def _output(pin: "int | None", level: int) -> "Pin | None":
    return None if pin is None else Pin(pin, Pin.OUT, value=level)
