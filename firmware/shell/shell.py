"""Runs one game at a time, and holds the parts that every game shares."""

import sys

from firmware import log
from firmware.modules import Borrowed
from firmware.money import STARTING_BANKROLL
from firmware.shell.context import Context

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.cards.supply import Supply
    from firmware.drivers.buzzer import Buzzer
    from firmware.drivers.wifi import Wifi
    from firmware.shell.console import Console
    from firmware.storage.config import Config
    from firmware.storage.saves import Saves
    from firmware.troubles import Troubles


class Leave(BaseException):
    """Unwinds the running game, in favour of the one named."""


class Shell:
    def __init__(
        self,
        config: "Config",
        console: "Console",
        buzzer: "Buzzer",
        saves: "Saves",
        wifi: "Wifi",
        supply: "Supply",
        troubles: "Troubles",
    ) -> None:
        self.config = config
        self.console = console
        self.buzzer = buzzer
        self.saves = saves
        self.wifi = wifi
        self.supply = supply
        self.troubles = troubles
        self.game = ""

    async def run(self, notices: "list[str]") -> None:
        name = await self._start_up(notices)
        options = self.config.pop("options", {})
        while True:
            try:
                with Borrowed():
                    await self._play(name, options)
            except Leave as leave:
                name = leave.args[0]
            options = {}

    async def _start_up(self, notices: "list[str]") -> str:
        """Returns the game to start in."""
        with Borrowed():
            from firmware.shell import library

            name = library.first_of(self.config.get("game"), self.saves.get("playing"))
            bankroll = self.saves.get("bankroll", STARTING_BANKROLL)
            log.event("boot", board=self.config["board"], bankroll=bankroll, game=name)
            wants_test_card = self.console.buttons.each[1].is_down
            if notices or wants_test_card:
                from firmware.shell import greeting

                await greeting.show(self, notices, wants_test_card)
        return name

    async def _play(self, name: str, options: "dict[str, str]") -> None:
        self.game = name
        self.supply.want(0)
        self.saves.put("playing", name)
        self.saves.commit()
        module = _module_of(name)
        __import__(module)
        await sys.modules[module].play(Context(self, name, options))
        self.game = ""
        from firmware.shell import menu

        await menu.games(self, Context(self, "", {}))


def _module_of(name: str) -> str:
    with Borrowed():
        from firmware.shell import library

        return library.installed()[name]
