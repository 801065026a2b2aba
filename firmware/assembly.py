"""Builds the device's parts from the config, and connects them."""

import asyncio

from firmware.cards.supply import Stock, Supply
from firmware.drivers.buttons import Buttons
from firmware.drivers.buzzer import Buzzer
from firmware.drivers.panel_setup import start_panel
from firmware.drivers.wifi import Wifi
from firmware.host import Host
from firmware.shell.console import Console
from firmware.shell.device import Device, Tasks
from firmware.storage.saves import Saves
from firmware.troubles import Troubles
from firmware.ui.layout import Layout

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.storage.config import Config


def assemble(
    host: Host, config: "Config", saves: Saves, troubles: Troubles, wake: asyncio.ThreadSafeFlag
) -> Device:
    # Only the drivers need the wiring, so it is taken out of the config that stays in memory.
    pins, panel, switches = config.pop("pins"), config.pop("panel"), config.pop("buttons")
    layout = Layout(panel["width"], panel["height"], panel["labels"], switches["bottom_holds"])
    buttons = Buttons(pins, switches, wake)
    console = Console(start_panel(pins, panel), buttons, layout)
    tasks = Tasks()
    wifi = Wifi(config["wifi"], troubles, tasks.start, console.in_use)
    supply = Supply(Stock(config["api"], saves), host, config, wifi, troubles)
    return Device(
        host, config, saves, troubles, tasks, console, Buzzer(pins["buzzer"]), wifi, supply
    )
