"""Builds the parts from the config, then runs the shell."""

import asyncio

from firmware import log
from firmware.cards.supply import Supply
from firmware.drivers.buttons import Buttons
from firmware.drivers.buzzer import Buzzer
from firmware.drivers.panel import Panel
from firmware.drivers.wifi import Wifi
from firmware.modules import Borrowed
from firmware.shell.console import Console
from firmware.shell.shell import Shell
from firmware.storage.saves import Saves
from firmware.troubles import Troubles

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.storage.config import Config


def run() -> None:
    config, notices = _load_config()
    log.enabled = config["log"]
    pins = config.pop("pins")
    buttons = Buttons(pins, config.pop("buttons"))
    console = Console(Panel(pins, config["panel"]), buttons, config.pop("panel")["labels"])
    buzzer = Buzzer(pins["buzzer"])
    try:
        troubles = Troubles(buttons.wake.set)
        saves = Saves(troubles)
        notices += _recover(saves)
        wifi = Wifi(config.pop("wifi"), troubles)
        supply = Supply(config, saves, wifi, troubles)
        shell = Shell(config, console, buzzer, saves, wifi, supply, troubles)
        asyncio.run(_together(shell.run(notices), buttons.read_keys(), wifi.run(), supply.run()))
    except Exception as error:  # Not Ctrl-C, which must always reach the REPL.
        buzzer.silence()
        asyncio.new_event_loop()  # Drops the other tasks, and the memory they hold.
        from firmware.shell import crash

        asyncio.run(crash.report(console, error))
    finally:
        buzzer.silence()
        buttons.stop()


async def _together(*tasks: object) -> None:
    await asyncio.gather(*tasks)  # type: ignore[call-overload]


def _load_config() -> "tuple[Config, list[str]]":
    with Borrowed():
        from firmware.storage import config

        settings, problems = config.load()
    for problem in problems:
        print(problem)  # The screen may be the very thing that is set up wrongly.
    return settings, problems


def _recover(saves: Saves) -> "list[str]":
    with Borrowed():
        from firmware.storage import recovery

        return recovery.load(saves)
