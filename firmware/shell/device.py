"""The parts of the device, which every game and every page shares."""

import asyncio

# Every part's module is imported here, so that it stays loaded after `assembly` has been unloaded.
from micropython import const

from firmware.cards.supply import Supply
from firmware.drivers.buzzer import Buzzer
from firmware.drivers.wifi import Wifi
from firmware.shell.console import Console

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Awaitable

    from firmware.host import Host
    from firmware.modules import Parts
    from firmware.shell.context import Context
    from firmware.shell.power import Power
    from firmware.storage.config import Config
    from firmware.storage.saves import Saves
    from firmware.troubles import Troubles


class Tasks:
    """Tasks whose failure is a crash. A plain task would print its error, and Punto would go on."""

    def __init__(self) -> None:
        self.errors: list[Exception] = []
        self.has_failed = asyncio.Event()

    def start(self, job: "Awaitable[None]") -> "asyncio.Task[None]":
        return asyncio.create_task(self._watch(job))

    async def _watch(self, job: "Awaitable[None]") -> None:
        try:
            await job
        except Exception as error:  # Ctrl-C is not an Exception, so it still reaches the REPL.
            self.errors.append(error)
            self.has_failed.set()
        finally:
            del job  # For the reason that `modules.letting_go` gives.


class Device:
    def __init__(
        self,
        host: "Host",
        config: "Config",
        saves: "Saves",
        troubles: "Troubles",
        tasks: Tasks,
        console: Console,
        buzzer: Buzzer,
        wifi: Wifi,
        supply: Supply,
        parts: "Parts",
    ) -> None:
        self.host = host
        self.config = config
        self.saves = saves
        self.troubles = troubles
        self.tasks = tasks
        self.console = console
        self.buzzer = buzzer
        self.wifi = wifi
        self.supply = supply
        self.power: Power | None = None  # Only with a battery gauge, or Battery saver.
        self.parts = parts
        # The game's context, for as long as it waits and so is not half way through a move.
        self.waiting: Context | None = None
