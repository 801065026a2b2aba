"""Runs one game at a time, and holds the parts that every game shares."""

import asyncio
import sys

from firmware.cards.supply import Supply
from firmware.drivers.buzzer import Buzzer
from firmware.drivers.wifi import Wifi
from firmware.modules import Borrowed
from firmware.shell.console import Console
from firmware.shell.context import Context
from firmware.storage.saves import Saves
from firmware.troubles import Troubles

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.storage.config import Config


class Leave(BaseException):
    """Unwinds the running game, in favour of the one whose module it names."""


class Shell:
    def __init__(
        self,
        config: "Config",
        console: Console,
        buzzer: Buzzer,
        saves: Saves,
        wifi: Wifi,
        supply: Supply,
        troubles: Troubles,
    ) -> None:
        self.config = config
        self.console = console
        self.buzzer = buzzer
        self.saves = saves
        self.wifi = wifi
        self.supply = supply
        self.troubles = troubles

    def start_with(self, game_module: str, options: "dict[str, str]", notices: "list[str]") -> None:
        self.game_module = game_module
        self._options = options
        self._notices = notices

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
        await asyncio.gather(self._run_games(), keys, self.wifi.run(), self.supply.run())

    async def _run_games(self) -> None:
        if self._notices or self.console.buttons.each[1].is_down:
            with Borrowed():
                from firmware.shell import greeting

                await greeting.show(self, self._notices)
        while True:
            try:
                with Borrowed():
                    await self._play(self.game_module)
                with Borrowed():
                    from firmware.shell import menu

                    await menu.games(self, Context(self, "", {}), playing="")
            except Leave as leave:
                self.game_module = leave.args[0]

    async def _play(self, module: str) -> None:
        name = module.split(".")[-2]
        self.supply.want(0)
        self.saves.put("playing", name)
        self.saves.commit()
        __import__(module)
        options, self._options = self._options, {}
        await sys.modules[module].play(Context(self, name, options))
