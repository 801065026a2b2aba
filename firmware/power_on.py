"""What cannot wait until the rest of the firmware has loaded."""

from firmware.drivers import power
from firmware.storage import config


def prepare() -> None:
    settings, _ = config.load()  # Its problems are reported once there is a screen.
    power.hold(settings["pins"]["power_hold"])
    if settings["wifi"]:
        power.reserve_radio()
