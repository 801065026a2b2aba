"""One board's parts, wired together, and the faults that they can be given."""

import random
from pathlib import Path

from sim import card_server
from sim.boards import Board
from sim.hardware import battery, buttons, flash, internet, memory, nvs, radio, sleep
from sim.hardware.clock import Clock
from sim.hardware.errors import MisuseError
from sim.hardware.listeners import Listeners
from sim.hardware.panel import Panel
from sim.hardware.pins import Pins
from sim.hardware.sockets import Sockets
from sim.hardware.spi import Spi

_PARTS_WITH_FAULTS = radio, internet, memory, flash, nvs, buttons, battery, sleep
FAULTS = {name: text for part in _PARTS_WITH_FAULTS for name, text in part.FAULTS.items()}


def fault_problem(name: str, has_stand_in: bool, has_https: bool) -> str:
    """Why this fault cannot be had, or "" if it can."""
    if name not in FAULTS | card_server.FAULTS:
        return f"there is no fault named {name!r}: `punto play --list-faults` has them"
    if name not in FAULTS and not has_stand_in:
        return f"the fault {name} needs the stand-in server, not --api or --live"
    if name.startswith(("tls-", "ntp")) and has_stand_in and not has_https:
        return f"the fault {name} needs --https"
    return ""


class Hardware:
    def __init__(
        self,
        board: Board,
        folder: Path,
        image: Path | None,
        stand_in: card_server.CardServer | None,
        seed: int | None,
    ) -> None:
        self.board = board
        self.faults: set[str] = set()
        self.stand_in = stand_in
        chance = random.Random(seed)
        self.clock = clock = Clock()
        self.pins = Pins(board.chip, clock)
        self.panel = Panel(board, self.pins, clock)
        self.buttons = buttons.Buttons(board, self.pins, clock, self.faults, chance)
        self.spi = Spi(board, self.pins, self.panel, self.buttons.touch)
        self.radio = radio.Radio(clock, self.faults)
        self.internet = internet.Internet(clock, self.radio, self.faults, stand_in)
        self.sockets = Sockets(clock, self.radio, self.internet, self.faults, stand_in)
        self.listeners = Listeners(clock, self.radio.access_point, self.sockets)
        self.flash = flash.Flash(folder, image, clock, self.faults, chance)
        self.nvs = nvs.Nvs(self.faults)
        self.memory = self.radio.memory
        self.battery = battery.Battery(board, self.pins, self.faults)
        self.sleep = sleep.Sleep(
            board, self.pins, clock, self.radio, self.battery, self.buttons.levels
        )
        self.buttons.is_chip_asleep = lambda: self.sleep.state != sleep.AWAKE
        self.rtc_memory = b""
        self.timer_starts = 0  # Since the last hard reset.
        self._reset = ""  # "soft" or "hard", if the next `cut_power` is only a reset.

    def begin_soft_reset(self, is_from_repl: bool = False) -> None:
        """The next `cut_power` ends only the interpreter."""
        if self.internet.has_thread() and not is_from_repl:
            raise MisuseError("a soft reset frees a thread's stack while lwIP still points into it")
        self._reset = "soft"

    def begin_hard_reset(self) -> None:
        """The next `cut_power` starts the chip again, but leaves its power on."""
        power_hold = self.board.wires.get("power_hold")
        if (
            power_hold is not None
            and power_hold not in self.pins.held
            and not self.battery.is_on_usb
        ):
            raise MisuseError("a reset lets go of the power_hold pin, which turns the board off")
        self._reset = "hard"

    def cut_power(self) -> None:
        self.clock.reset()
        self.sockets.reset()
        self.memory.has_heap_doubled = False
        if self._reset == "soft":  # The panel, the radio, the date and RTC memory outlive one.
            self.pins.soft_reset()
        elif self._reset == "hard":  # Held pins, the date and RTC memory outlive one of these.
            self.pins.power_down(self.board.chip.pins)
            for part in self.panel, self.radio, self.sleep:
                part.reset()
            self.timer_starts = 0
        else:
            for each in self.pins, self.panel, self.radio, self.internet, self.battery, self.sleep:
                each.reset()
            self.timer_starts = 0
            self.rtc_memory = b""
        self._reset = ""

    def wake_from_deep_sleep(self) -> None:
        """The chip starts again, but with its held pins, its date and its RTC memory."""
        for part in self.clock, self.sockets, self.radio, self.sleep:
            part.reset()
        self.memory.has_heap_doubled = False
        self.timer_starts = 0

    def set_fault(self, name: str, is_on: bool) -> None:
        """Raises ValueError, in words for the user, for a fault that cannot be had."""
        stand_in = self.stand_in
        if problem := fault_problem(name, bool(stand_in), bool(stand_in and stand_in.root_pem)):
            raise ValueError(problem)
        faults = stand_in.faults if stand_in and name not in FAULTS else self.faults
        (faults.add if is_on else faults.discard)(name)
        self.radio.isconnected()  # So that even the shortest outage drops the link.
        self.buttons.faults_changed()

    def tone(self) -> int:
        """The buzzer's pitch in hertz, or 0 while it is silent."""
        pin = self.board.wires["buzzer"]
        return self.pins.frequencies.get(pin, 0) if self.pins.duties.get(pin) else 0
