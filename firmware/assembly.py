"""Builds the device's parts from the config, and connects them."""

import asyncio

from micropython import const

from firmware.cards.supply import Stock, Supply
from firmware.drivers.buzzer import Buzzer
from firmware.drivers.panel_setup import start_panel
from firmware.drivers.wifi import Wifi
from firmware.host import Host
from firmware.modules import Parts
from firmware.shell import controls
from firmware.shell.console import Console
from firmware.shell.device import Device, Tasks
from firmware.storage.saves import Saves
from firmware.troubles import Troubles

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from firmware.storage.config import Config


def assemble(
    host: Host, config: "Config", saves: Saves, troubles: Troubles, wake: asyncio.ThreadSafeFlag
) -> Device:
    layout = controls.build_layout(config)
    panel = start_panel(config["pins"], config["panel"])
    console = Console(panel, controls.build_buttons(config, panel, layout, wake), layout)
    buzzer = Buzzer(config["pins"]["buzzer"])
    # The config stays in memory, so it keeps only the wiring that is needed again.
    config["switches"] = controls.switches(config)
    config["can_sleep"] = host.has_radio
    config["pins"] = {name: pin for name, pin in config["pins"].items() if pin is not None}
    del config["buttons"]
    tasks = Tasks()
    wifi = Wifi(config["wifi"], troubles, tasks.start, console.in_use, config["tx_power"])
    wifi.is_allowed = not config["is_lean"]
    parts = Parts(host.has_memory_limit)
    supply = Supply(host, config, Stock(config["api"], saves), wifi, troubles, parts, tasks.start)
    return Device(host, config, saves, troubles, tasks, console, buzzer, wifi, supply, parts)
