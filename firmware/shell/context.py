"""The game contract: all that a game may touch. docs/adding-a-game.md is its manual."""

from firmware import log
from firmware.cards.shoe import Shoe
from firmware.inputs import HOLD_TOP, REFRESH, RELEASE, TIMEOUT
from firmware.modules import Borrowed
from firmware.money import STARTING_BANKROLL, amount
from firmware.troubles import FLASH
from firmware.ui.chrome import FETCHING, TROUBLE, framed
from firmware.ui.screen import MENU, Screen
from firmware.waits import deadline_in

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Awaitable, Callable, Iterable
    from typing import Any, TypeAlias

    from firmware.drivers.buzzer import Tune
    from firmware.shell.shell import Shell
    from firmware.waits import Deadline

    # A function is called for each drawing, so no screen takes up memory during the wait.
    View: TypeAlias = Screen | Callable[[], Screen]


class MenuWanted(BaseException):
    """Unwinds the game, so that the menu can have its memory."""


class Context:
    def __init__(self, shell: "Shell", package: str, options: "dict[str, str]") -> None:
        self.shell = shell  # For the shell's own pages: not part of the contract.
        self.package = package
        self._game = package.split(".")[-1]
        self._section = "game." + self._game
        self.shoe_in_play: Shoe | None = None
        self._shoe_section = ""
        self.layout = shell.console.layout
        self.options = options
        self.bankroll: int = shell.saves.get("bankroll", STARTING_BANKROLL)
        self.settings: dict[str, Any] = shell.saves.get(self._section + ".settings", {})
        self.hand_open = False
        self.scratch: dict[str, Any] = {}  # Outlasts the menu, but not a restart.
        self.cursors: dict[str, int] = {}

    # The screen and the buttons

    def show(self, view: "View") -> None:
        """Draw now, without waiting."""
        screen = view if isinstance(view, Screen) else view()
        shell, shoe = self.shell, self.shoe_in_play
        title = screen.title or "Credits " + amount(self.bankroll)
        if shell.troubles.current[FLASH]:
            title = "NOT SAVED " + title.split()[-1]
        sign = TROUBLE if self.trouble() else FETCHING * bool(shell.supply.fetch)
        source = ("online" if shoe.api else "offline") if shoe else ""
        percent_left = 100 * shoe.left() // len(shoe.cards) if shoe else 0
        screen = framed(screen, title, sign, source, percent_left)
        shell.console.show(screen)

    def ask(self, view: "View", timeout_ms: "int | None" = None) -> "Awaitable[str]":
        """Show a screen and wait for the player. Returns one of `firmware.inputs`, or a key."""
        return self._wait(view, deadline_in(timeout_ms), is_ready=True)

    def pause(self, view: "View", ms: int) -> "Awaitable[str]":
        """Show a screen that passes by itself. Returns TIMEOUT, or the input that cut it short."""
        return self._wait(view, deadline_in(ms), is_ready=False)

    async def linger(self, view: "View", ms: int) -> None:
        """Show a screen and ignore presses, so that one too many does no harm."""
        deadline = deadline_in(ms)
        while await self._wait(view, deadline, is_ready=False) != TIMEOUT:
            pass

    async def animate(self, frames: "Iterable[Screen]", ms_each: int) -> None:
        """Any press skips the rest, and does nothing else."""
        for frame in frames:
            frame.name = ""
            if await self.pause(frame, ms_each) not in (TIMEOUT, RELEASE):
                return

    def sound(self, tune: "Tune") -> None:
        if not self.shell.saves.get("mute"):
            self.shell.buzzer.play(tune)

    def trouble(self) -> str:
        """What is wrong with the flash or the network, in 23 characters at most; else ""."""
        return self.shell.troubles.headline()

    async def turn_off(self) -> None:
        """Returns when the player turns it on again."""
        with Borrowed():
            from firmware.shell import off

            await off.until_pressed(self.shell)

    # Saves

    def load(self, default: "Any" = None) -> "Any":
        return self.shell.saves.get(self._section, default)

    def save(self, state: object = None) -> None:
        """Write the bankroll, the settings, the shoe and the state if given, all or nothing."""
        saves = self.shell.saves
        if state is not None:
            saves.put(self._section, state)
        saves.put(self._section + ".settings", self.settings)
        saves.put("bankroll", self.bankroll)
        if self.shoe_in_play:
            saves.put(self._shoe_section, self.shoe_in_play.to_save())
        saves.commit()

    def journal(self, line: str) -> None:
        """Add a line to this game's log in flash, which keeps the latest 8 KB or more."""
        with Borrowed():
            from firmware.storage import journal

            self.shell.saves.attempt(journal.append, self._game, line)

    def read_journal(self) -> "Iterable[bytes]":
        from firmware.storage import journal

        return journal.lines(self._game)

    def log(self, kind: str, **fields: object) -> None:
        log.event(kind, **fields)

    async def offer_fresh_start(self) -> None:
        """For a player who is broke. Returns with a new bankroll, saved."""
        with Borrowed():
            from firmware.shell import broke

            await broke.start_over(self)

    # Cards

    async def shoe(self, decks: int, name: str = "shoe") -> Shoe:
        """The shoe to deal from. While no hand is open, it is replaced if it is used up.

        A game that keeps several names them.
        """
        shell = self.shell
        section = f"{self._section}.{name}"
        if section != self._shoe_section:
            saved = shell.saves.get(section)
            self.shoe_in_play, self._shoe_section = Shoe(*saved) if saved else None, section
        shell.supply.want(decks)
        shoe = self.shoe_in_play
        if shoe and (self.hand_open or shell.supply.may_keep(shoe, decks)):
            return shoe
        with Borrowed():
            from firmware.shell import new_shoe

            shoe = self.shoe_in_play = await new_shoe.bring(shell, self, decks, shoe)
        shell.saves.put(section, shoe.to_save())
        shell.saves.commit()
        return shoe

    def put_shoe_away(self) -> None:
        """For a game that goes on without one."""
        self.shoe_in_play, self._shoe_section = None, ""
        self.shell.supply.want(0)

    async def _wait(self, view: "View", deadline: "Deadline", is_ready: bool) -> str:
        shell = self.shell
        while True:
            self.show(view)
            if self.hand_open:
                shell.supply.between_hands.clear()
            elif is_ready:
                shell.supply.between_hands.set()
            event = await shell.console.next_input(deadline, is_ready)
            if event == HOLD_TOP and shell.console.holds[0] == MENU:
                raise MenuWanted
            if event != REFRESH or deadline is None:
                return event
