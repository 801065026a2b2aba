"""ST7735, ST7789, ILI9341 and ILI9342C panels over SPI. They share every command used here."""

import struct
import time

from machine import PWM, SPI, Pin
from micropython import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

# The commands, under their names in the datasheets.
_SWRESET = const(b"\x01")
_SLPIN = const(b"\x10")
_SLPOUT = const(b"\x11")
_INVOFF = const(b"\x20")
_INVON = const(b"\x21")
_DISPOFF = const(b"\x28")
_DISPON = const(b"\x29")
_CASET = const(b"\x2a")
_RASET = const(b"\x2b")
_RAMWR = const(b"\x2c")
_MADCTL = const(b"\x36")
_COLMOD = const(b"\x3a")
_LCMCTRL = const(b"\xc0")

_MADCTL_BY_QUARTER_TURN = const(b"\x00\x60\xc0\xa0")
_MADCTL_MIRROR = const(0x40)
_MADCTL_BGR = const(0x08)

_SETTLE_MS = const(120)  # The datasheets' wait after a reset, and on entering or leaving sleep.
_BUSY_MS = const(5)  # The shortest wait after a reset or SLPOUT that any of them allows.


class Panel:
    """`start_panel` makes one. Its memory starts out random, so draw all of it before `light`."""

    def __init__(
        self,
        spi: SPI,
        select: "Pin | None",
        is_data: Pin,
        backlight: "PWM | None",
        offset: "tuple[int, int]",
    ) -> None:
        self._spi = spi
        self._select = select
        self._is_data = is_data
        self.backlight = backlight
        self._offset = offset
        self.brightness = 0

    def write(self, x: int, y: int, width: int, height: int, pixels: memoryview) -> None:
        """Fill a rectangle with RGB565 pixels, high byte first."""
        x += self._offset[0]
        y += self._offset[1]
        self.send(_CASET, struct.pack(">HH", x, x + width - 1))
        self.send(_RASET, struct.pack(">HH", y, y + height - 1))
        self.send(_RAMWR, pixels)

    def light(self, percent: int) -> None:
        """Show the picture, as brightly as asked if the backlight has a pin. 0 hides it."""
        if percent == self.brightness:
            return
        if self.backlight:
            self.backlight.duty_u16(65535 * percent // 100)
        if not percent:
            self.send(_DISPOFF)
        elif not self.brightness:
            self.send(_DISPON)
        self.brightness = percent

    def sleep(self) -> None:
        """Go dark and save power. The panel keeps its picture."""
        self.light(0)
        self.send(_SLPIN)
        time.sleep_ms(_SETTLE_MS)

    def wake(self) -> None:
        """It stays dark until the next call of `light`."""
        self.send(_SLPOUT)
        time.sleep_ms(_SETTLE_MS)

    def send(self, command: bytes, data: "bytes | memoryview" = b"") -> None:
        if self._select:
            self._select.value(0)
        self._is_data.value(0)
        self._spi.write(command)
        if data:  # Writing no bytes would raise ValueError.
            self._is_data.value(1)
            self._spi.write(data)
        if self._select:
            self._select.value(1)


def start_panel(pins: "dict[str, Any]", settings: "dict[str, Any]") -> Panel:
    backlight = None
    if pins["backlight"] is not None:
        backlight = PWM(Pin(pins["backlight"]), freq=settings["backlight_hz"], duty_u16=0)
    _output(pins["panel_power"], 1)
    spi, offset = open_bus(pins, settings), (settings["column_offset"], settings["row_offset"])
    panel = Panel(spi, _output(pins["cs"], 1), Pin(pins["dc"], Pin.OUT), backlight, offset)
    inverts = _pulls_reset_up(pins["rst"]) if settings["invert"] == "auto" else settings["invert"]
    _reset(panel, _output(pins["rst"], 0))
    _configure(panel, settings)
    panel.send(_INVON if inverts else _INVOFF)
    return panel


def open_bus(pins: "dict[str, Any]", settings: "dict[str, Any]") -> SPI:
    """MicroPython has one object for each bus, so opening it again only changes its settings."""
    return SPI(
        settings["spi"],
        baudrate=settings["baudrate"],
        polarity=settings["spi_mode"] // 2,
        phase=settings["spi_mode"] % 2,
        sck=Pin(pins["sck"]),
        mosi=Pin(pins["mosi"]),
        miso=None,  # Left out, it would claim a default pin that may be in use.
    )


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
