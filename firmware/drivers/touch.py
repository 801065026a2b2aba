"""An XPT2046 touch screen in place of buttons. It only reports where the finger is."""

from machine import SPI, Pin, SoftSPI
from micropython import const

from firmware.drivers.buttons import Buttons
from firmware.drivers.finger import Finger
from firmware.drivers.panel import open_bus

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from asyncio import ThreadSafeFlag
    from typing import Any

    from firmware.drivers.buttons import Point
    from firmware.drivers.switches import Switches

# Each command takes one 12-bit reading and then powers down, which leaves the pen's pin working.
_READ_ACROSS = const(b"\x90")
_READ_DOWN = const(b"\xd0")
_BAUDRATE = const(1_000_000)

_LONGEST_STEP = const(12)  # In pixels. A finger moves less than this between two samples.


class TouchButtons(Buttons):
    """Its one switch is the pen's pin, which is low while anything touches the glass."""

    finger: Finger

    def __init__(
        self, config: "dict[str, Any]", switches: "Switches", wake: "ThreadSafeFlag"
    ) -> None:
        pins = self._pins = config["pins"]
        self._panel, self._axes = config["panel"], config["touch"]
        self.readings = 0, 0  # The latest along x and y, from 0 to 4095.
        self._select = Pin(pins["touch_cs"], Pin.OUT, value=1)
        self._own_bus = None
        if pins["touch_sck"] != pins["sck"]:
            self._own_bus = SoftSPI(baudrate=_BAUDRATE, **self._bus_pins())
        self._last_point = self._point()  # This also switches the pen's pin on, if it was off.
        self.finger = Finger(self, None)
        super().__init__(switches, config["buttons"]["bottom_holds"], wake)
        if super().is_pressed(0):
            self.finger = Finger(self, self._last_point)

    def is_pressed(self, index: int) -> bool:
        return False

    def _sample(self) -> bool:
        self._is_sampling = True  # A reading makes edges on the pen's pin.
        if super().is_pressed(0):
            last, point = self._last_point, self._point()
            self._last_point = point
            # A finger that is lifting can be read far from its place, so a jump must be read twice.
            is_near = abs(point[0] - last[0]) + abs(point[1] - last[1]) <= _LONGEST_STEP
            if is_near or not self.finger.point:
                self.finger.point = point
        else:
            self.finger.point = None
        return super()._sample()

    def _point(self) -> "Point":
        across, down = self._read(self._own_bus) if self._own_bus else self._read_on_panels_bus()
        x, y = self.readings = (down, across) if self._axes["swap"] else (across, down)
        return self._pixel(x, "x", self._panel["width"]), self._pixel(y, "y", self._panel["height"])

    def _pixel(self, reading: int, axis: str, size: int) -> int:
        least, most = self._axes[axis + "_min"], self._axes[axis + "_max"]
        pixel: int = min(max((reading - least) * size // (most - least), 0), size - 1)
        is_upside_down = self._panel["rotation"] == 270
        return size - 1 - pixel if self._axes["flip_" + axis] != is_upside_down else pixel

    def _read_on_panels_bus(self) -> "tuple[int, int]":
        """An edge's handler may get here in the middle of a write to the panel.

        A panel that is deselected between two bytes carries on when it is selected again.
        """
        panel_select, pins = Pin(self._pins["cs"]), self._bus_pins()
        level = panel_select.value()
        panel_select.value(1)
        readings = self._read(
            SPI(self._panel["spi"], baudrate=_BAUDRATE, polarity=0, phase=0, **pins)
        )
        open_bus(self._pins, self._panel)
        panel_select.value(level)
        return readings

    def _bus_pins(self) -> "dict[str, Any]":
        return {line: Pin(self._pins["touch_" + line]) for line in ("sck", "mosi", "miso")}

    def _read(self, bus: "SPI | SoftSPI") -> "tuple[int, int]":
        readings = []
        for command in _READ_ACROSS, _READ_DOWN:
            self._select.value(0)
            bus.write(command)
            readings.append(int.from_bytes(bus.read(2), "big") >> 3)
            self._select.value(1)
        return readings[0], readings[1]
