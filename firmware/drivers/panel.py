"""ST7735, ST7789, ILI9341 and ILI9342C panels over SPI. They share every command used here."""

import struct
import time

from machine import PWM, SPI, Pin
from micropython import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

_SWRESET = const(0x01)
_SLPIN = const(0x10)
_SLPOUT = const(0x11)
_INVOFF = const(0x20)
_INVON = const(0x21)
_DISPOFF = const(0x28)
_DISPON = const(0x29)
_CASET = const(0x2A)
_RASET = const(0x2B)
_RAMWR = const(0x2C)
_MADCTL = const(0x36)
_COLMOD = const(0x3A)
_LCMCTRL = const(0xC0)

_MADCTL_BY_QUARTER_TURN = const(b"\x00\x60\xc0\xa0")
_MADCTL_MIRROR = const(0x40)
_MADCTL_BGR = const(0x08)
_SETTLE_MS = const(120)  # The datasheets' wait after a reset, and on entering or leaving sleep.


class Panel:
    """Starts dark, since its memory is random at power-on: draw, then call `light`."""

    def __init__(self, pins: "dict[str, Any]", settings: "dict[str, Any]") -> None:
        self.width: int = settings["width"]
        self.height: int = settings["height"]
        self._left: int = settings["column_offset"]
        self._top: int = settings["row_offset"]
        self._brightness = 0
        self._backlight = None
        if pins["backlight"] is not None:
            self._backlight = PWM(Pin(pins["backlight"]), freq=5000, duty_u16=0)
        _output(pins["panel_power"], 1)
        self._select = _output(pins["cs"], 1)
        self._is_data = Pin(pins["dc"], Pin.OUT, value=1)
        self._spi = SPI(
            settings["spi"],
            baudrate=settings["baudrate"],
            sck=Pin(pins["sck"]),
            mosi=Pin(pins["mosi"]),
            miso=None,  # Left out, it would claim a default pin that may be in use.
        )
        reset = _output(pins["rst"], 0)
        if reset:
            time.sleep_ms(1)
            reset.value(1)
        time.sleep_ms(_SETTLE_MS)
        self._configure(settings)

    def _configure(self, settings: "dict[str, Any]") -> None:
        self._send(_SWRESET, wait_ms=_SETTLE_MS)
        self.wake()
        self._send(_COLMOD, b"\x55")  # 16 bits a pixel.
        if settings["driver"] == "st7789":
            self._send(_LCMCTRL, b"\x0c")  # Its default reverses the meaning of the BGR bit.
        order = _MADCTL_BY_QUARTER_TURN[settings["rotation"] // 90]
        order ^= _MADCTL_MIRROR * settings["mirror"] | _MADCTL_BGR * settings["bgr"]
        self._send(_MADCTL, bytes((order,)))
        self._send(_INVON if settings["invert"] else _INVOFF)

    def write(self, x: int, y: int, width: int, height: int, pixels: memoryview) -> None:
        """Fill a rectangle with RGB565 pixels, high byte first."""
        x += self._left
        y += self._top
        self._send(_CASET, struct.pack(">HH", x, x + width - 1))
        self._send(_RASET, struct.pack(">HH", y, y + height - 1))
        self._send(_RAMWR, pixels)

    def light(self, percent: int) -> None:
        """Show the picture, as brightly as asked if the backlight has a pin."""
        if percent == self._brightness:
            return
        if self._backlight:
            self._backlight.duty_u16(65535 * percent // 100)
        if not (percent and self._brightness):
            self._send(_DISPON if percent else _DISPOFF)
        self._brightness = percent

    def sleep(self) -> None:
        self.light(0)
        self._send(_SLPIN, wait_ms=_SETTLE_MS)

    def wake(self) -> None:
        self._send(_SLPOUT, wait_ms=_SETTLE_MS)

    def _send(self, command: int, data: "bytes | memoryview" = b"", wait_ms: int = 0) -> None:
        if self._select:
            self._select.value(0)
        self._is_data.value(0)
        self._spi.write(bytes((command,)))
        if data:  # An empty write raises.
            self._is_data.value(1)
            self._spi.write(data)
        if self._select:
            self._select.value(1)
        if wait_ms:
            time.sleep_ms(wait_ms)


def _output(pin: "int | None", level: int) -> "Pin | None":
    return None if pin is None else Pin(pin, Pin.OUT, value=level)
