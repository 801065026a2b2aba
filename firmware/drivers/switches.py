"""Reads the buttons' switches directly, for when their driver is not running."""

from machine import Pin
from micropython import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import TypeAlias

    # Each has a pin's number, its level while it is pressed, and the pull that `Pin` is given.
    Switches: TypeAlias = list[tuple[int, int, int]]

_NO_PULL = const(-1)  # `Pin` then leaves the pulls alone.


def switch_at(pin: int, level: int, has_pulls: bool) -> "tuple[int, int, int]":
    """ESP-IDF logs an error each time that a pull is asked of a pin which has none."""
    pull = Pin.PULL_DOWN if level else Pin.PULL_UP
    return pin, level, pull if has_pulls else _NO_PULL


def pressed(switches: "Switches") -> "Switches":
    """Those that are down at this instant."""
    down = []
    for switch in switches:
        number, level, pull = switch
        # A pin that has woken the chip cannot be read until it is set up as an input again.
        pin = Pin(number, Pin.IN, pull, hold=False)  # type: ignore[call-arg]
        if pin.value() == level:
            down.append(switch)
    return down
