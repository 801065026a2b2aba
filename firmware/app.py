"""Builds the parts from the config. It runs once, and is then unloaded."""

from firmware import log, modules
from firmware.cards.supply import Supply
from firmware.drivers.buttons import Buttons
from firmware.drivers.buzzer import Buzzer
from firmware.drivers.panel import Panel
from firmware.drivers.panel_setup import start_panel
from firmware.drivers.wifi import Wifi
from firmware.modules import Borrowed
from firmware.shell import library
from firmware.shell.console import Console
from firmware.shell.context import Context
from firmware.shell.shell import Shell
from firmware.storage.saves import Saves
from firmware.troubles import Troubles
from firmware.ui.display import Display
from firmware.ui.font import Font
from firmware.ui.layout import layout_for


def build() -> Shell:
    with Borrowed():
        from firmware.storage.config import load

        config, notices = load()
    for problem in notices:
        print(problem)  # The screen may be the very thing that is set up wrongly.
    log.enabled = config["log"]
    pins, panel = config["pins"], config["panel"]
    layout = layout_for(panel["width"], panel["height"], panel["labels"])
    layout.has_bottom_hold = config["buttons"]["bottom_holds"]
    buttons = Buttons(pins, config["buttons"])

    shell = Shell()
    shell.config = {key: config[key] for key in ("api", "board", "roots", "verify")}
    shell.console = Console(start_panel(pins, panel), buttons, layout)
    shell.buzzer = Buzzer(pins["buzzer"])
    shell.troubles = Troubles(buttons.wake.set)
    shell.saves = Saves(shell.troubles)
    with Borrowed():
        from firmware.storage import recovery

        shell.notices = notices + recovery.load(shell.saves)
    shell.wifi = Wifi(config["wifi"], shell.troubles)
    shell.supply = Supply(shell.config, shell.saves, shell.wifi, shell.troubles)

    name, package = library.first_of(config.get("game"), shell.saves.get("playing"))
    shell.saves.put("playing", name)
    shell.context = Context(shell, package, config.get("options", {}))
    log.event("boot", board=config["board"], bankroll=shell.context.bankroll, game=name)
    for part in Buttons, Buzzer, Console, Display, Font, Panel, Saves, Supply, Troubles, Wifi:
        del part.__init__  # Each has been built for the last time, and its code takes heap.
    del modules.load_for_good
    return shell
