"""Starts whichever battery gauge a board has. Only that one's code is imported, and stays."""

from machine import ADC, Pin, SoftI2C
from micropython import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, TypeAlias

    # Returns the percentage, or None if there may be no battery, and whether it is draining.
    Gauge: TypeAlias = Callable[[], tuple[int | None, bool]]

_IP5306_CONTROL = const(0x00)
_IP5306_STAY_ON = const(0x02)


def start_gauge(battery: "dict[str, Any]") -> "Gauge":
    """Raises OSError if an IP5306 does not answer, as in an early M5Stack Core."""
    if battery["gauge"] == "divider":
        from firmware.drivers.divider import Divider

        return Divider(ADC(Pin(battery["pin"]), atten=ADC.ATTN_11DB)).read
    bus = SoftI2C(scl=Pin(battery["scl"]), sda=Pin(battery["sda"]))
    if battery["gauge"] == "max17048":
        from firmware.drivers.max17048 import Max17048

        return Max17048(bus).read
    from firmware.drivers.ip5306 import ADDRESS, Ip5306

    # Left alone, it takes a sleeping chip for no load at all, and cuts the power.
    control = bus.readfrom_mem(ADDRESS, _IP5306_CONTROL, 1)[0]
    bus.writeto_mem(ADDRESS, _IP5306_CONTROL, bytes((control | _IP5306_STAY_ON,)))
    return Ip5306(bus).read
