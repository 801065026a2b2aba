"""The IP5306 in an M5Stack Core, which charges its battery and measures it in quarters."""

from micropython import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from machine import SoftI2C

ADDRESS = const(0x75)

_STATUS = const(0x70)
_ON_USB = const(0x08)
_CHARGE = const(0x78)
_QUARTERS = const(b"\x0e\x0c\x08\x00")  # Its high four bits at 25%, 50%, 75% and 100%.
_BELOW_A_QUARTER = const(10)  # Its lowest reading is not an empty battery, as the board still runs.


class Ip5306:
    def __init__(self, bus: "SoftI2C") -> None:
        self._bus = bus

    def read(self) -> "tuple[int | None, bool]":
        """The percentage, and whether the board is running on its battery."""
        bits = self._bus.readfrom_mem(ADDRESS, _CHARGE, 1)[0] >> 4
        percent = 25 * (_QUARTERS.find(bytes((bits,))) + 1) or _BELOW_A_QUARTER
        is_draining = not self._bus.readfrom_mem(ADDRESS, _STATUS, 1)[0] & _ON_USB
        # The battery is in a base that comes off, and without it this reads as a full one.
        return percent if is_draining or percent < 100 else None, is_draining
