"""Staying on, and starting over."""

import time

import machine
import network

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.drivers.wifi import Wifi


def hold(pin: "int | None") -> None:
    """Raise the pin without which a battery-powered board switches itself off."""
    if pin is not None:
        machine.Pin(pin, machine.Pin.OUT, value=1)


def reserve_radio() -> None:
    """Let Wi-Fi take its memory before Python's heap grows into it."""
    try:
        network.WLAN(network.STA_IF)
    except (OSError, RuntimeError):
        pass  # The Wi-Fi driver tries again, and reports it.


def restart(wifi: "Wifi") -> None:
    """A soft reset: a hard one would let go of the pin that holds the power on."""
    # The reset frees a thread's stack, into which lwIP would still write a look-up's answer.
    while wifi.has_thread:
        time.sleep_ms(50)
    machine.soft_reset()
