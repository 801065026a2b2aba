"""Builds the parts from the config. It runs once, and is then unloaded."""

from firmware import log
from firmware.cards.supply import Supply
from firmware.drivers.buttons import Buttons
from firmware.drivers.buzzer import Buzzer
from firmware.drivers.panel_setup import start_panel
from firmware.drivers.wifi import Wifi
from firmware.modules import Borrowed
from firmware.money import STARTING_BANKROLL
from firmware.shell import library
from firmware.shell.console import Console
from firmware.shell.shell import Shell
from firmware.storage.saves import Saves
from firmware.troubles import Troubles
from firmware.ui.layout import layout_for


def build() -> Shell:
    with Borrowed():
        from firmware.storage.config import load

        config, notices = load()
    for problem in notices:
        print(problem)  # The screen may be the very thing that is set up wrongly.
    log.enabled = config["log"]
    pins, panel = config.pop("pins"), config.pop("panel")
    layout = layout_for(panel["width"], panel["height"], panel["labels"])
    buttons = Buttons(pins, config.pop("buttons"))
    console = Console(start_panel(pins, panel), buttons, layout)
    troubles = Troubles(buttons.wake.set)
    saves = Saves(troubles)
    with Borrowed():
        from firmware.storage import recovery

        notices += recovery.load(saves)
    wifi = Wifi(config.pop("wifi"), troubles)
    supply = Supply(config, saves, wifi, troubles)
    shell = Shell(config, console, Buzzer(pins["buzzer"]), saves, wifi, supply, troubles)

    name, module = library.first_of(config.pop("game", None), saves.get("playing"))
    shell.start_with(module, config.pop("options", {}), notices)
    bankroll = saves.get("bankroll", STARTING_BANKROLL)
    log.event("boot", board=config["board"], bankroll=bankroll, game=name)
    return shell
