"""Starts the battery's gauge and Battery saver, on a board that has a use for either."""

from micropython import const

from firmware.drivers import chip
from firmware.modules import load

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from firmware.drivers.gauge_setup import Gauge
    from firmware.shell.device import Device


def start_power(device: "Device") -> None:
    gauge = _gauge(device)
    if gauge or device.saves.get("saver") == "on":
        device.power = load("firmware.shell.power").Power(device, gauge)
    if device.wifi.networks and not device.wifi.is_allowed:
        chip.switch_radio_off()


def _gauge(device: "Device") -> "Gauge | None":
    config = device.config
    battery = config.pop("battery")
    if not battery or any(pin in battery.values() for pin in config["pins"].values()):
        return None  # It has none, or config.json has put the gauge's pins to another use.
    try:
        gauge: Gauge = load("firmware.drivers.gauge_setup").start_gauge(battery)
    except OSError:
        config["can_sleep"] = False  # This IP5306 would cut the power of a sleeping chip.
        return None
    return gauge
