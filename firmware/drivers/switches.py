"""Reads the buttons' switches directly, for when their driver is not running."""

from machine import Pin
from micropython import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import TypeAlias

    Switches: TypeAlias = list[tuple[int, int]]  # Each pin, and its level while it is pressed.


def pressed(switches: "Switches") -> "Switches":
    """Those that are down at this instant."""
    down = []
    for number, level in switches:
        # A pin that has woken the chip cannot be read until it is set up as an input again.
        pull = Pin.PULL_DOWN if level else Pin.PULL_UP
        pin = Pin(number, Pin.IN, pull, hold=False)  # type: ignore[call-arg]
        if pin.value() == level:
            down.append((number, level))
    return down
