"""The MAX17048 battery gauge, as on Adafruit's Feathers."""

import struct

from micropython import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from machine import SoftI2C

_ADDRESS = const(0x36)
_CHARGE = const(0x04)  # The percentage, and then its fraction.
_RATE = const(0x16)  # In steps of 0.208% an hour.
_DRAINING = const(-3)  # A battery at rest drifts by less.


class Max17048:
    def __init__(self, bus: "SoftI2C") -> None:
        self._bus = bus

    def read(self) -> "tuple[int | None, bool]":
        """The percentage, and whether the board is running on its battery."""
        percent = min(100, self._bus.readfrom_mem(_ADDRESS, _CHARGE, 2)[0])
        is_draining = (
            struct.unpack(">h", self._bus.readfrom_mem(_ADDRESS, _RATE, 2))[0] <= _DRAINING
        )
        # With no battery the gauge measures the charger, which reads just like a full one.
        return percent if is_draining or percent < 100 else None, is_draining
