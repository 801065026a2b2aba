"""ST7735, ST7789, ILI9341 and ILI9342C panels over SPI. They share every command used here."""

import struct
import time

from micropython import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from machine import PWM, SPI, Pin

# The commands, under their names in the datasheets.
_SLPIN = const(b"\x10")
_SLPOUT = const(b"\x11")
_DISPOFF = const(b"\x28")
_DISPON = const(b"\x29")
_CASET = const(b"\x2a")
_RASET = const(b"\x2b")
_RAMWR = const(b"\x2c")

_SLEEP_MS = const(120)  # The datasheets' wait on entering or leaving sleep.


class Panel:
    """`panel_setup` makes one. Its memory starts out random, so draw all of it before `light`."""

    def __init__(
        self,
        spi: "SPI",
        select: "Pin | None",
        is_data: "Pin",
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
        time.sleep_ms(_SLEEP_MS)

    def wake(self) -> None:
        """It stays dark until the next call of `light`."""
        self.send(_SLPOUT)
        time.sleep_ms(_SLEEP_MS)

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
