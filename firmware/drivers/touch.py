"""An XPT2046 touch screen in place of buttons. It only reports where the finger is."""

from machine import Pin, SoftSPI
from micropython import const

from firmware.drivers.buttons import Buttons
from firmware.drivers.finger import Finger

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from asyncio import ThreadSafeFlag
    from typing import Any

    from firmware.drivers.buttons import Point

# Each command takes one 12-bit reading and then powers down, which leaves the pen's pin working.
_READ_ACROSS = const(b"\x90")
_READ_DOWN = const(b"\xd0")

# The readings at the edges of a Cheap Yellow Display's glass, at a rotation of 90.
_LEFT = const(200)
_RIGHT = const(3700)
_TOP = const(240)
_BOTTOM = const(3800)

_LONGEST_STEP = const(12)  # In pixels. A finger moves less than this between two samples.


class TouchButtons(Buttons):
    """Its one switch is the pen's pin, which is low while anything touches the glass."""

    finger: Finger

    def __init__(self, config: "dict[str, Any]", wake: "ThreadSafeFlag") -> None:
        pins, settings = config["pins"], config["panel"]
        self._size = settings["width"], settings["height"]
        self._is_upside_down = settings["rotation"] == 270
        self._select = Pin(pins["touch_cs"], Pin.OUT, value=1)
        self._spi = SoftSPI(
            baudrate=1_000_000,
            sck=Pin(pins["touch_sck"]),
            mosi=Pin(pins["touch_mosi"]),
            miso=Pin(pins["touch_miso"]),
        )
        self._last_point = self._point()  # This also switches the pen's pin on, if it was off.
        self.finger = Finger(self, None)
        super().__init__([(pins["touch_irq"], 0)], config["buttons"]["bottom_holds"], wake)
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
        width, height = self._size
        x = (self._read(_READ_ACROSS) - _LEFT) * width // (_RIGHT - _LEFT)
        y = (self._read(_READ_DOWN) - _TOP) * height // (_BOTTOM - _TOP)
        x, y = min(max(x, 0), width - 1), min(max(y, 0), height - 1)
        return (width - 1 - x, height - 1 - y) if self._is_upside_down else (x, y)

    def _read(self, command: bytes) -> int:
        self._select.value(0)
        self._spi.write(command)
        reply: bytes = self._spi.read(2)
        self._select.value(1)
        return int.from_bytes(reply, "big") >> 3
