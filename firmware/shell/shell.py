"""Runs a game or the menu, never both, and holds the parts that every game shares."""

import asyncio
import sys

from firmware.cards.supply import Supply
from firmware.drivers.buzzer import Buzzer
from firmware.drivers.wifi import Wifi
from firmware.modules import Borrowed
from firmware.shell.console import Console
from firmware.shell.context import Context, MenuWanted
from firmware.storage.saves import Saves
from firmware.troubles import Troubles

TYPE_CHECKING = False
if TYPE_CHECKING:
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
            asyncio.run(self._run_tasks())
        except Exception as error:  # Not Ctrl-C, which must always reach the REPL.
            asyncio.new_event_loop()  # Drops the other tasks.
            from firmware.shell import crash

            asyncio.run(crash.report(self, error))
        finally:
            self.buzzer.silence()
            self.console.buttons.stop()

    async def _run_tasks(self) -> None:
        keys = self.console.buttons.read_keys()
        await asyncio.gather(self._play(), keys, self.wifi.run(), self.supply.run())

    async def _play(self) -> None:
        if self.notices or self.console.buttons.each[1].is_down:
            with Borrowed():
                from firmware.shell import greeting

                await greeting.show(self)
        while True:
            has_ended = False
            try:
                with Borrowed():
                    module = self.context.package + ".game"
                    __import__(module)
                    await sys.modules[module].play(self.context)
                has_ended = True
            except MenuWanted:
                pass
            self.context.options = {}
            with Borrowed():
                from firmware.shell import menu

                await menu.show(self, has_ended)
