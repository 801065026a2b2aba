"""The game contract: all that a game may touch. docs/game-reference.md is its manual."""

from micropython import const

from firmware import GAMES, log, package_of
from firmware.cards.shoe import Shoe
from firmware.inputs import HOLD_TOP, IDLE, REFRESH, RELEASE, TIMEOUT
from firmware.modules import Borrowed, load
from firmware.money import STARTING_BANKROLL, amount
from firmware.shell.console import deadline_in
from firmware.storage import journal, record
from firmware.storage.saves import line_for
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

    # A function is called for each drawing, so it can show what has changed during the wait.
    View: TypeAlias = Screen | Callable[[], Screen]


class MenuWanted(BaseException):
    """Ends the game's `play`. The shell calls it again when the menu closes.

    Its argument, if it has one, is the page to open in place of the main list.
    """


class Context:
    def __init__(self, device: "Device", game: str) -> None:
        # These are for the shell's own pages, and are not part of the contract.
        self.device = device
        self.game = game
        self.package = package_of(game)
        self.shoe_in_play: Shoe | None = None
        self.cursors: dict[str, int] = {}  # Where each list of the menu was left.

        self._section = "game." + self.game
        self._shoe_section = ""
        self.layout = device.console.layout
        self.options: dict[str, str] = device.config.get("options", {})
        self.bankroll: int = device.saves.get("bankroll", STARTING_BANKROLL)
        self.settings: dict[str, Any] = device.saves.get(self._section + ".settings", {})
        self.in_browser = not device.host.is_chip
        self.hand_open = False
        self.scratch: dict[str, Any] = {}  # Outlasts the menu, but not a restart.
        self.bookmark: Any = None  # What the game's `bookmark` returned, before a restart.

    # The screen and the buttons

    def show(self, view: "View") -> None:
        """Draw now, without waiting."""
        self.device.console.show(self._framed(view))

    def part(self, name: str) -> "Any":
        """Import a module from the game's folder by its name."""
        return load(f"{self.package}.{name}")

    def open_page(self, name: str) -> None:
        """Open a page of the menu. As with the menu, `play` ends here and is called again."""
        raise MenuWanted(name)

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
        self.device.console.ignore_taps_under_way()

    async def animate(self, frames: "Iterable[Screen]", ms_each: int) -> None:
        """Show the frames in turn. Any press skips the rest, and does nothing else."""
        deadline = deadline_in(ms_each)  # The time that it takes to build a frame is part of it.
        for frame in frames:
            frame.name = ""
            if await self._wait(frame, deadline, is_ready=False) not in (TIMEOUT, RELEASE):
                return
            deadline = deadline_in(ms_each)

    def dragged(self) -> "tuple[int, int]":
        """How far the finger has moved since it landed, to the right and down."""
        finger = self.device.console.buttons.finger
        return finger.dragged if finger else (0, 0)

    def sound(self, tune: "Tune") -> None:
        if not self.device.saves.get("mute"):
            self.device.buzzer.play(tune)

    def trouble(self) -> str:
        """What is wrong with the flash or the network, in 23 characters at most, or else ""."""
        return self.device.troubles.headline()

    async def turn_off(self) -> None:
        """Returns when the player turns it on again."""
        with Borrowed():
            from firmware.shell.pages import off

            await off.show(self)

    # Saves

    def load(self, default: "Any" = None) -> "Any":
        return self.device.saves.get(self._section, default)

    def save(self, state: object = None) -> None:
        """Write the bankroll, the settings, the shoe and the state if given, all or nothing."""
        if type(self.bankroll) is not int or self.bankroll < 0:
            raise ValueError(f"a bankroll of {self.bankroll} cannot be saved")
        sections = {"bankroll": self.bankroll, self._section + ".settings": self.settings}
        if state is not None:
            sections[self._section] = state
        if self.shoe_in_play:
            sections[self._shoe_section] = self.shoe_in_play.to_save()
        self.put_sections(sections)
        self.device.saves.commit()

    def put_sections(self, sections: "dict[str, Any]") -> None:
        """Change these sections of the save, or raise ValueError and change none of them."""
        saves = self.device.saves
        if self.game not in GAMES:
            # MicroPython writes any object as if it were JSON, and one bad section would lose the
            # whole record. So what somebody else's game saves is read back before it is written.
            lines = dict(saves.lines)
            for name, value in sections.items():
                lines[name] = line_for(name, value)
                record.name_of(lines[name])
            if record.is_too_large(lines.values()):
                raise ValueError(f"the save would be larger than {record.SIZE_LIMIT} bytes")
        for name, value in sections.items():
            saves.put(name, value)

    def journal(self, line: str) -> None:
        """Add a line to this game's log in flash, which keeps the latest 5,000 or more."""
        self.device.saves.attempt(journal.append, self.game, line)

    def read_journal(self, last: "int | None" = None) -> "Iterable[bytes]":
        """The log's latest 8 KB or more, or else its `last` lines. Oldest first."""
        with Borrowed():
            from firmware.storage import journal_reader

            return journal_reader.lines(self.game, last)

    def log(self, kind: str, **fields: object) -> None:
        log.event(kind, **fields)

    async def offer_fresh_start(self) -> None:
        """For a player who is broke. Returns with a new bankroll, which is saved."""
        with Borrowed():
            from firmware.shell.pages import broke

            await broke.offer_fresh_start(self)

    # Cards

    async def shoe(self, decks: int, name: str = "shoe") -> Shoe:
        """The shoe to deal from. One that is used up is replaced, unless a hand is open.

        A game with several shoes gives each its own `name`.
        """
        device, section = self.device, f"{self._section}.{name}"
        if section != self._shoe_section:
            if len(section.split()) > 1:
                raise ValueError("a shoe's name cannot have a space in it")
            saved = device.saves.get(section)
            self.shoe_in_play = Shoe(*saved) if saved else None
            self._shoe_section = section
        if device.supply:
            device.supply.want(decks)
        shoe = self.shoe_in_play
        if not shoe or not (self.hand_open or self._may_keep(shoe, decks)):
            with Borrowed():
                from firmware.shell import shoes

                shoe = self.shoe_in_play = await shoes.bring_in(self, decks, section)
        return shoe

    def put_shoe_away(self) -> None:
        """For a game that goes on without one."""
        self.shoe_in_play, self._shoe_section = None, ""
        if self.device.supply:
            self.device.supply.want(0)

    def _may_keep(self, shoe: Shoe, decks: int) -> bool:
        """Whether the next hand should come from this shoe too."""
        device = self.device
        if shoe.position:
            return shoe.left() > 0
        if shoe.decks() != decks:
            return False
        if shoe.is_reshuffled:
            return True
        if shoe.api:
            return bool(shoe.api == device.config["api"])
        # It was shuffled here and is untouched, so it gives way if the service's can be had.
        if device.supply:
            return device.supply.is_short()
        return not device.networks or device.stage_failed_at is not None

    def _framed(self, view: "View") -> Screen:
        """The view with the header and the buttons' labels around it."""
        screen = view if isinstance(view, Screen) else view()
        device, shoe = self.device, self.shoe_in_play
        shown = self.bankroll if screen.credits is None else screen.credits
        title = screen.title or CREDITS + amount(shown)
        if device.troubles.current[FLASH]:
            title = "NOT SAVED" if screen.title else "NOT SAVED " + amount(shown)
        is_fetching = device.supply and device.supply.fetch
        sign = TROUBLE if self.trouble() else FETCHING if is_fetching else ""
        source = ("online" if shoe.api else "offline") if shoe else ""
        cards_left = shoe.inside() if shoe else 0
        return framed(screen, title, sign, source, cards_left, device.power.percent)

    async def _wait(self, view: "View", deadline: "Deadline", is_ready: bool) -> str:
        console, supply = self.device.console, self.device.supply
        while True:
            self.show(view)
            if supply and is_ready and not self.hand_open:
                supply.between_hands.set()
            event = await console.next_input(deadline, is_ready)
            if supply and (is_ready or event == HOLD_TOP):
                supply.between_hands.clear()
            if event == HOLD_TOP and console.holds[0] == MENU:
                raise MenuWanted
            if event == IDLE:
                await self.turn_off()
                event = REFRESH
            # A timed screen is drawn again here, so that it keeps its deadline.
            if event != REFRESH or deadline is None:
                return event
