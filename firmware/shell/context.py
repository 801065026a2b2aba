"""The game contract: all that a game may touch. docs/game-reference.md is its manual."""

from micropython import const

from firmware import log
from firmware.cards.shoe import Shoe
from firmware.inputs import HOLD_TOP, IDLE, REFRESH, RELEASE, TIMEOUT
from firmware.modules import WORKING_BYTES
from firmware.money import STARTING_BANKROLL, amount
from firmware.shell.console import deadline_in
from firmware.troubles import FLASH
from firmware.ui.chrome import CREDITS, FETCHING, TROUBLE, framed
from firmware.ui.screen import MENU, Screen

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Awaitable, Callable, Iterable
    from typing import Any, TypeAlias

    from firmware.drivers.buzzer import Tune
    from firmware.shell.console import Deadline
    from firmware.shell.device import Device

    # A function is called for each drawing, so that no screen takes up memory during the wait.
    View: TypeAlias = Screen | Callable[[], Screen]

_ANIMATION_BYTES = const(8500)  # Its code, a still screen, and a frame.
_JOURNAL = const("firmware.storage.journal")


class MenuWanted(BaseException):
    """Ends the game's `play`, so that the menu can have its memory."""


class Context:
    def __init__(self, device: "Device") -> None:
        # These are for the shell's own pages, and are not part of the contract.
        self.device = device
        self.game: str = device.saves.get("playing")
        self.package: str = device.config["package"]
        self.shoe_in_play: Shoe | None = None
        self.cursors: dict[str, int] = {}  # Where each list of the menu was left.

        self._section = "game." + self.game
        self._shoe_section = ""
        self.layout = device.console.layout
        self.options: dict[str, str] = device.config.get("options", {})
        self.bankroll: int = device.saves.get("bankroll", STARTING_BANKROLL)
        self.settings: dict[str, Any] = device.saves.get(self._section + ".settings", {})
        self.hand_open = False
        self.scratch: dict[str, Any] = {}  # Outlasts the menu, but not a restart.

    # The screen and the buttons

    def show(self, view: "View") -> None:
        """Draw now, without waiting. If the heap has no room for that, the next wait will draw."""
        try:
            self.device.console.show(self._framed(view))
        except MemoryError:
            self.device.parts.unload()

    def part(self, name: str) -> "Any":
        """A module in the game's folder. It stays loaded for as long as the heap has room."""
        return self.device.parts.get(f"{self.package}.{name}")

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
        """Show the frames in turn. Any press skips the rest, and does nothing else.

        They are only for show, so they are also skipped if the heap has no room for them.
        """
        if self.device.parts.room() < _ANIMATION_BYTES:
            return
        try:
            for frame in frames:
                frame.name = ""
                event = await self._wait(frame, deadline_in(ms_each), is_ready=False, is_frame=True)
                if event not in (TIMEOUT, RELEASE):
                    return
        except MemoryError:
            pass

    def sound(self, tune: "Tune") -> None:
        if not self.device.saves.get("mute"):
            self.device.buzzer.play(tune)

    def trouble(self) -> str:
        """What is wrong with the flash or the network, in 23 characters at most, or else ""."""
        return self.device.troubles.headline()

    async def turn_off(self) -> None:
        """Returns when the player turns it on again."""
        await self._shell_part("off").until_pressed(self)

    # Saves

    def load(self, default: "Any" = None) -> "Any":
        return self.device.parts.attempt(self.device.saves.get, self._section, default)

    def save(self, state: object = None) -> None:
        """Write the bankroll, the settings, the shoe and the state if given, all or nothing."""
        self.device.parts.make_room(WORKING_BYTES)
        self.device.parts.attempt(self._save, state)

    def journal(self, line: str) -> None:
        """Add a line to this game's log in flash, which keeps the latest 8 KB or more."""
        parts = self.device.parts
        parts.attempt(self.device.saves.attempt, parts.get(_JOURNAL).append, self.game, line)

    def read_journal(self) -> "Iterable[bytes]":
        lines: Iterable[bytes] = self.device.parts.get(_JOURNAL).lines(self.game)
        return lines

    def log(self, kind: str, **fields: object) -> None:
        log.event(kind, **fields)

    async def offer_fresh_start(self) -> None:
        """For a player who is broke. Returns with a new bankroll, which is saved."""
        await self._shell_part("broke").offer_fresh_start(self)

    # Cards

    async def shoe(self, decks: int, name: str = "shoe") -> Shoe:
        """The shoe to deal from. One that is used up is replaced, unless a hand is open.

        A game with several shoes gives each its own `name`.
        """
        supply, section = self.device.supply, f"{self._section}.{name}"
        if section != self._shoe_section:
            saved = self.device.saves.get(section)
            self.shoe_in_play = Shoe(*saved) if saved else None
            self._shoe_section = section
        supply.want(decks)
        old = self.shoe_in_play
        if old and (self.hand_open or self._may_keep(old, decks)):
            return old

        if supply.is_worth_waiting_for(decks):
            await self._shell_part("waiting").wait_for_shoe(self, decks)
        shoe: Shoe = self._shell_part("next_shoe").bring_in(self, decks, section)
        return shoe

    def put_shoe_away(self) -> None:
        """For a game that goes on without one."""
        self.shoe_in_play, self._shoe_section = None, ""
        self.device.supply.want(0)

    def _may_keep(self, shoe: Shoe, decks: int) -> bool:
        """Whether the next hand should come from this shoe too."""
        if not shoe.left() or shoe.api not in ("", self.device.supply.stock.api):
            return False
        return bool(shoe.position or self._shell_part("next_shoe").may_keep(self, shoe, decks))

    def _save(self, state: object) -> None:
        saves = self.device.saves
        if state is not None:
            saves.put(self._section, state)
        saves.put(self._section + ".settings", self.settings)
        saves.put("bankroll", self.bankroll)
        if self.shoe_in_play:
            saves.put(self._shoe_section, self.shoe_in_play.to_save())
        if self.package.startswith("games."):
            # MicroPython writes any object as if it were JSON, and one bad section would lose the
            # whole record. So what somebody else's game saves is read back before it is written.
            self.load()
            saves.get(self._section + ".settings")
            if not isinstance(self.bankroll, int) or self.bankroll < 0:
                raise ValueError("bankroll")
        saves.commit()

    def _shell_part(self, name: str) -> "Any":
        return self.device.parts.get("firmware.shell." + name)

    def _framed(self, view: "View") -> Screen:
        """The view with the header and the buttons' labels around it."""
        screen = view if isinstance(view, Screen) else view()
        device, shoe = self.device, self.shoe_in_play
        device.parts.leave_working_room()
        shown = self.bankroll if screen.credits is None else screen.credits
        title = screen.title or CREDITS + amount(shown)
        if device.troubles.current[FLASH]:
            title = "NOT SAVED " + title.split()[-1]
        sign = TROUBLE if self.trouble() else FETCHING if device.supply.is_fetching else ""
        source = ("online" if shoe.api else "offline") if shoe else ""
        percent_left = 100 * shoe.inside() // len(shoe.cards) if shoe else 0
        draw_corner = None
        if device.power and device.power.percent is not None:
            draw_corner = device.power.draw
        return framed(screen, title, sign, source, percent_left, draw_corner)

    async def _draw_again(self, view: "View") -> None:
        """For a screen that found no room. Build it a part at a time, and send it with none."""
        self.device.parts.be_careful()
        await self.device.parts.start_afresh()
        screen = view if isinstance(view, Screen) else view()
        await self.device.parts.start_afresh()
        screen = self._framed(screen)
        self.device.console.show(screen)

    async def _wait(
        self, view: "View", deadline: "Deadline", is_ready: bool, is_frame: bool = False
    ) -> str:
        console, supply = self.device.console, self.device.supply
        while True:
            self.device.waiting = None if is_frame else self
            try:
                console.show(self._framed(view))
            except MemoryError:
                if is_frame:
                    raise
                await self._draw_again(view)
            if is_ready and not self.hand_open:
                supply.between_hands.set()
            event = await console.next_input(deadline, is_ready)
            while event == REFRESH and supply.is_crowding:  # The news can wait for the fetch.
                event = await console.next_input(deadline, is_ready)
            if is_ready or event == HOLD_TOP:
                supply.between_hands.clear()
                await supply.give_way()
            self.device.waiting = None
            if event == HOLD_TOP and console.holds[0] == MENU:
                raise MenuWanted
            if event == IDLE:
                await self.turn_off()
                event = REFRESH
            # A timed screen is drawn again here, so that it keeps its deadline.
            if event != REFRESH or deadline is None:
                return event
