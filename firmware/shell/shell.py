"""Runs a game or the menu, never both, and holds the parts that every game shares."""

import asyncio
import sys

from firmware.cards.supply import Supply
from firmware.drivers.buzzer import Buzzer
from firmware.drivers.wifi import Wifi
from firmware.inputs import CENTER, TAPS
from firmware.modules import Borrowed
from firmware.shell.console import Console
from firmware.shell.context import Context, MenuWanted
from firmware.storage.saves import Saves
from firmware.troubles import Troubles

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from firmware.storage.config import Config


class Shell:
    """`app.build` fills it in."""

    config: "Config"
    console: Console
    buzzer: Buzzer
    saves: Saves
    wifi: Wifi
    supply: Supply
    troubles: Troubles
    context: Context
    notices: "list[str]"  # What to tell the player before anything else.

    def run(self) -> None:
        try:
            asyncio.run(self._play())
        except Exception as error:  # Not Ctrl-C, which must always reach the REPL.
            asyncio.new_event_loop()  # Drops the other tasks.
            from firmware.shell import crash

            asyncio.run(crash.report(self, error))
        finally:
            self.buzzer.silence()
            self.console.buttons.stop()

    async def _play(self) -> None:
        asyncio.get_event_loop().set_exception_handler(_raise_again)
        for task in self.console.buttons.read_keys(), self.supply.run():
            asyncio.create_task(task)  # noqa: RUF006
        self.wifi.start()
        self.saves.commit()
        if self.notices or self.console.buttons.each[TAPS.index(CENTER)].is_down:
            with Borrowed():
                from firmware.shell import greeting

                await greeting.show(self)
        while True:
            first = "firmware.shell.main_menu"
            try:
                with Borrowed():
                    module = self.context.package + ".game"
                    __import__(module)
                    await sys.modules[module].play(self.context)
                first = "firmware.shell.games_menu"
                self.context.scratch = {}
            except MenuWanted:
                pass
            self.context.options = {}
            with Borrowed():
                from firmware.shell import menu

                await menu.walk(self.context, first)


def _raise_again(_loop: object, details: "dict[str, Any]") -> None:
    """A background task that fails is a crash like any other."""
    raise details["exception"]
