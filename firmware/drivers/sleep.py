"""Puts the chip to sleep until a button is pressed.

Light sleep keeps the heap, and returns. Deep sleep draws far less, but it ends in a restart, and
only a few pins can end it. docs/power.md says which boards can do which.
"""

import esp32
import machine
from machine import Pin
from micropython import const

from firmware.drivers.chip import hold
from firmware.drivers.switches import pressed

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from firmware.drivers.switches import Switches

_NAP_MS = const(30)  # Short enough to leave most of a quick tap for the buttons' driver to see.
_LAST_C3_WAKE_PIN = const(5)


def lightly(chip: str, pins: "dict[str, int]", switches: "Switches") -> None:
    """Returns when a switch is down. If they cannot all wake the chip, it naps and looks at them.

    `wake_on_gpio` could watch them all, but it makes a pin interrupt for as long as it is pressed.
    Nothing turns a pin's interrupt off again, not even `irq(None)`, so that would crash the chip.
    """
    _forget_wake_pins(chip)
    has_wake_pins = _wake_on_ext(chip, switches)
    hold(pins, True)
    try:
        while not pressed(switches):
            if has_wake_pins:
                hold(pins, True)  # Reading the switches has let go of their pins.
                machine.lightsleep()
            else:
                machine.lightsleep(_NAP_MS)
    finally:
        hold(pins, False)


def prepare_deep(chip: str, switches: "Switches") -> bool:
    """Returns whether every one of these switches will end a deep sleep."""
    _forget_wake_pins(chip)
    if chip == "esp32c3":
        return max(switches)[0] <= _LAST_C3_WAKE_PIN and _wake_on_gpio(switches)
    return _wake_on_ext(chip, switches)


def deeply(pins: "dict[str, int]") -> None:
    """It does not return. The pins stay held after the restart, until `hold` lets them go."""
    hold(pins, True)
    esp32.gpio_deep_sleep_hold(True)  # type: ignore[attr-defined]
    machine.deepsleep()


def _wake_on_ext(chip: str, switches: "Switches") -> bool:
    """ext0 watches one pin. ext1 watches the others, and wakes if any is high or all are low."""
    low = [number for number, level, _ in switches if level == 0]
    high = [number for number, level, _ in switches if level == 1]
    if chip == "esp32c3" or len(low) > (1 if high else 2):
        return False
    try:
        if low:
            esp32.wake_on_ext0(Pin(low.pop()), False)
        esp32.wake_on_ext1([Pin(number) for number in high or low], bool(high))
    except ValueError:  # These two reach only some of the pins.
        return False
    return True


def _wake_on_gpio(switches: "Switches") -> bool:
    """For a C3's deep sleep. It watches several pins, but all for the same level."""
    level = switches[0][1] if switches else 0
    if any(other != level for _, other, _ in switches):
        return False
    try:
        esp32.wake_on_gpio([Pin(number) for number, _, _ in switches], level == 1)
    except AttributeError:  # It came with MicroPython 1.27.
        return False
    return True


def _forget_wake_pins(chip: str) -> None:
    """MicroPython remembers them from one sleep to the next."""
    _wake_on_gpio([])
    if chip != "esp32c3":
        esp32.wake_on_ext0(None, False)
        esp32.wake_on_ext1([], False)
