"""An XPT2046 touch screen in place of buttons: touching a button's label presses it."""

from machine import Pin, SoftSPI
from micropython import const

from firmware.drivers.buttons import Buttons

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from asyncio import ThreadSafeFlag
    from typing import Any

    from firmware.drivers.panel import Panel

# Each command takes one 12-bit reading and then powers down, which leaves the pen's pin working.
_READ_ACROSS = const(b"\x90")
_READ_DOWN = const(b"\xd0")

# The readings at the edges of a Cheap Yellow Display's glass, at a rotation of 90.
_LEFT = const(200)
_RIGHT = const(3700)
_TOP = const(240)
_BOTTOM = const(3800)

_MARGIN = const(6)  # In pixels around a label. Units differ, and labels have cracks between them.
_CENTER = const(1)


class TouchButtons(Buttons):
    """Its one switch is the pen's pin, which is low while anything touches the glass."""

    def __init__(
        self,
        config: "dict[str, Any]",
        panel: "Panel",
        labels: "list[tuple[int, int, int, int]]",
        wake: "ThreadSafeFlag",
    ) -> None:
        """`labels` has the left, top, width and height of each button's."""
        pins, settings = config["pins"], config["panel"]
        self._size = settings["width"], settings["height"]
        self._is_upside_down = settings["rotation"] == 270
        self._panel = panel
        self._labels = labels
        self._select = Pin(pins["touch_cs"], Pin.OUT, value=1)
        self._spi = SoftSPI(
            baudrate=1_000_000,
            sck=Pin(pins["touch_sck"]),
            mosi=Pin(pins["touch_mosi"]),
            miso=Pin(pins["touch_miso"]),
        )
        self._touched: int | None = None
        self._read(_READ_ACROSS)  # Another program may have left the pen's pin switched off.
        super().__init__([(pins["touch_irq"], 0)], config["buttons"]["bottom_holds"], wake)

    def is_pressed(self, index: int) -> bool:
        if not super().is_pressed(0):
            return False
        # One position serves all three, and a finger that slides off a button stays on it.
        if index == 0 and not any(button.is_down for button in self.each):
            self._touched = self._button_under_finger()
        return index == self._touched

    def _sample(self) -> bool:
        """The position of a finger that is only just landing can be wrong, so keep asking."""
        return super()._sample() or (super().is_pressed(0) and self._touched is None)

    def _button_under_finger(self) -> "int | None":
        if not self._panel.brightness:  # No label can be seen, so a touch anywhere will do.
            return _CENTER
        panel_width, panel_height = self._size
        x = (self._read(_READ_ACROSS) - _LEFT) * panel_width // (_RIGHT - _LEFT)
        y = (self._read(_READ_DOWN) - _TOP) * panel_height // (_BOTTOM - _TOP)
        x, y = min(max(x, 0), panel_width), min(max(y, 0), panel_height)
        if self._is_upside_down:
            x, y = panel_width - x, panel_height - y
        for index, (left, top, width, height) in enumerate(self._labels):
            if -_MARGIN <= x - left < width + _MARGIN and -_MARGIN <= y - top < height + _MARGIN:
                return index
        return None

    def _read(self, command: bytes) -> int:
        self._select.value(0)
        self._spi.write(command)
        reply: bytes = self._spi.read(2)
        self._select.value(1)
        return int.from_bytes(reply, "big") >> 3
