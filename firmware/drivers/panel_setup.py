"""Takes a panel from power-on to ready."""

import time

from machine import PWM, SPI, Pin
from micropython import const

from firmware.drivers.panel import SETTLE_MS, SLPOUT, Panel

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_SWRESET = const(0x01)
_INVOFF = const(0x20)
_INVON = const(0x21)
_MADCTL = const(0x36)
_COLMOD = const(0x3A)
_LCMCTRL = const(0xC0)

_BUSY_MS = const(5)  # After a reset or SLPOUT, the shortest wait that any of the datasheets allows.

_MADCTL_BY_QUARTER_TURN = const(b"\x00\x60\xc0\xa0")
_MADCTL_MIRROR = const(0x40)
_MADCTL_BGR = const(0x08)


def start_panel(pins: "dict[str, Any]", settings: "dict[str, Any]") -> Panel:
    backlight = None
    if pins["backlight"] is not None:
        backlight = PWM(Pin(pins["backlight"]), freq=settings["backlight_hz"], duty_u16=0)
    _output(pins["panel_power"], 1)
    spi = SPI(
        settings["spi"],
        baudrate=settings["baudrate"],
        sck=Pin(pins["sck"]),
        mosi=Pin(pins["mosi"]),
        miso=None,  # Left out, it would claim a default pin that may be in use.
    )
    offset = settings["column_offset"], settings["row_offset"]
    panel = Panel(spi, _output(pins["cs"], 1), Pin(pins["dc"], Pin.OUT), backlight, offset)

    reset = _output(pins["rst"], 0)
    if reset:
        time.sleep_ms(1)
        reset.value(1)
        time.sleep_ms(_BUSY_MS)
    panel.send(_SWRESET)  # For a module whose reset pin is not wired. One wait serves both resets.
    time.sleep_ms(SETTLE_MS)
    panel.send(SLPOUT, b"", SETTLE_MS if settings["driver"] == "st7735" else _BUSY_MS)
    panel.send(_COLMOD, b"\x55")  # 16 bits a pixel.
    if settings["driver"] == "st7789":
        panel.send(_LCMCTRL, b"\x0c")  # Its default reverses the meaning of the BGR bit.
    order = _MADCTL_BY_QUARTER_TURN[settings["rotation"] // 90]
    order ^= _MADCTL_MIRROR * settings["mirror"] | _MADCTL_BGR * settings["bgr"]
    panel.send(_MADCTL, bytes((order,)))
    panel.send(_INVON if settings["invert"] else _INVOFF)
    return panel


def _output(pin: "int | None", level: int) -> "Pin | None":
    return None if pin is None else Pin(pin, Pin.OUT, value=level)
