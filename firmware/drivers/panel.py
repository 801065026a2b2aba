"""ST7735, ST7789, ILI9341 and ILI9342C panels over SPI. They share every command used here."""

import struct
import time

from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from machine import PWM, SPI, Pin

SLPIN = const(0x10)
SLPOUT = const(0x11)
_DISPOFF = const(0x28)
_DISPON = const(0x29)
_CASET = const(0x2A)
_RASET = const(0x2B)
_RAMWR = const(0x2C)

SETTLE_MS = const(120)  # The datasheets' wait after a reset, and on entering or leaving sleep.


class Panel:
    """Made by `panel_setup`. It starts dark, as its memory is random: draw, then call `light`."""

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
        self._backlight = backlight
        self._offset = offset
        self._brightness = 0

    def write(self, x: int, y: int, width: int, height: int, pixels: memoryview) -> None:
        """Fill a rectangle with RGB565 pixels, high byte first."""
        x += self._offset[0]
        y += self._offset[1]
        self.send(_CASET, struct.pack(">HH", x, x + width - 1))
        self.send(_RASET, struct.pack(">HH", y, y + height - 1))
        self.send(_RAMWR, pixels)

    def light(self, percent: int) -> None:
        """Show the picture, as brightly as asked if the backlight has a pin."""
        if percent == self._brightness:
            return
        if self._backlight:
            self._backlight.duty_u16(65535 * percent // 100)
        if not (percent and self._brightness):
            self.send(_DISPON if percent else _DISPOFF)
        self._brightness = percent

    def send(self, command: int, data: "bytes | memoryview" = b"", ms: int = SETTLE_MS) -> None:
        """`ms` is how long to wait, if the command is one that enters or leaves sleep."""
        if self._select:
            self._select.value(0)
        self._is_data.value(0)
        self._spi.write(bytes((command,)))
        if data:  # An empty write raises.
            self._is_data.value(1)
            self._spi.write(data)
        if self._select:
            self._select.value(1)
        if command in (SLPIN, SLPOUT):
            time.sleep_ms(ms)
