"""Wires the interpreter and its cable to the simulator's hardware."""

import sys
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from dataclasses import replace
from pathlib import Path
from types import SimpleNamespace
from typing import TYPE_CHECKING, Any

from sim import heap, runtimes, simulator
from sim.child import Message
from sim.console import Event
from sim.device import Device
from sim.errors import SimulatorError
from sim.hardware.api import Part
from sim.hardware.assembly import Hardware
from sim.hardware.clock import NEVER
from sim.hardware.errors import MissingNameError, MisuseError
from sim.virtual_board.cable import Cable
from sim.virtual_board.crashes import crash_notice
from sim.virtual_board.serial_loader import SerialLoader
from sim.virtual_board.watchdog import Watchdog
from sim.virtual_board.whole_flash import WholeFlash

if TYPE_CHECKING:
    from sim.virtual_board.interpreter import Interpreter

_PAUSE_S = 0.02


class VirtualBoard(Device):
    def __init__(
        self,
        hardware: Hardware,
        cable: Cable,
        flash: WholeFlash,
        image: Path,
        settings: dict[str, Any],
        options: simulator.Options,
    ) -> None:
        def host_config() -> dict[str, Any]:
            return {"defaults": simulator.host_defaults(hardware), "overrides": settings}

        self._boot: dict[str, Any] = {"image": str(image), "chip": hardware.board.chip.name}
        self._boot |= heap.for_shim()
        super().__init__(hardware, self._start, self._boot, host_config, options.seed)
        self.url = cable.url
        self.flash = flash
        self.stops_on_crash = False  # A real board shows ERROR, and can then be flashed again.
        self.console.on_event.append(self._tell_of_crash)
        self._cable = cable
        self._loader: SerialLoader | None = None
        self._is_in_rom = False  # The chip runs its serial loader, or has no program to start.
        self._folder = image.parent
        self._heap = options.heap and heap.to_desktop(options.heap)
        self._interpreter: Interpreter | None = None
        self._watchdog = Watchdog(hardware.clock)
        self._is_soft_reset = False
        self._api.parts["machine"].WDT = Part("WDT", __call__=self._watchdog.start)
        self._api.parts["board"] = SimpleNamespace(
            started=self._started, stopped=self._stopped, is_playing=self._is_playing
        )

    def keep_pace(self) -> bool:
        """Call this between short runs, so that a game nobody plays waits in real time."""
        if self.is_asleep() or self._is_in_rom:
            self._attend_without_repl(0 if self.each_frame else _PAUSE_S)
        elif self._child and self._interpreter and not self.each_frame:
            is_busy = self._is_playing() and not self.console.is_ready
            if self._interpreter.attend(0 if is_busy else _PAUSE_S):
                self.hardware.clock.interrupt("serial")
        return True

    def cut_power(self) -> None:
        """Every kind of reset comes through here, and the watchdog outlives the soft ones."""
        is_ctrl_d = self._interpreter is not None and self._interpreter.ended_by_ctrl_d
        if is_ctrl_d:
            self.hardware.begin_soft_reset(is_from_repl=True)
        if not (self._is_soft_reset or is_ctrl_d):
            self._watchdog.stop()
        self._is_soft_reset = False
        super().cut_power()
        self._interpreter = None
        self._loader, self._is_in_rom = None, False
        self.flash.save()

    def _attend_without_repl(self, seconds: float) -> None:
        """Only the serial loader hears anything. A chip that is asleep or empty does not."""
        self._cable.wait(seconds)
        self._cable.carry()
        if self._loader and not self._cable.is_resetting:
            self._loader.hear(bytes(self._cable.typed))
            self._cable.typed.clear()
            self._cable.carry()
        else:
            self._cable.typed.clear()

    def _is_reset_due(self) -> bool:
        return self._cable.is_resetting or self._watchdog.has_run_out()

    def _run_firmware(self) -> None:
        if self._is_reset_due():
            self._cable.is_resetting = False
            self._cable.typed.clear()
            self.cut_power()
        if self._child or self._boot_from_flash():
            super()._run_firmware()
        else:
            self._is_in_rom, self._wake_at = True, NEVER

    def _boot_from_flash(self) -> bool:
        """Does what the chip's ROM does after a reset. Returns whether MicroPython is to start."""
        if self._cable.wants_loader:
            self._loader = SerialLoader(self._boot["chip"], self.flash, self._cable.send)
            return False
        version = self.flash.micropython_version()
        # The desktop's MicroPython plays the part of the one that esptool has installed.
        self._boot["version"] = version if self.flash.has_been_written else None
        self.hardware.flash.block_count = self.flash.file_blocks()
        return version is not None

    def _start(self) -> "Interpreter":
        from sim.virtual_board.interpreter import Interpreter  # Windows has no termios.

        def command(port: int, token: str) -> list[str]:
            code = f"from sim.shim.micropython import board; board.boot({port}, {token!r})"
            cap = ["-X", f"heapsize={self._heap}"] if self._heap else []
            return runtimes.micropython_command(code, ["-i", *cap])

        self._interpreter = Interpreter(command, self._folder, self._cable, self.console)
        self._boot["terminal"] = self._interpreter.terminal_name
        self._boot["runs_main"] = not self._interpreter.is_raw_reset
        return self._interpreter

    def _started(self, problem: str) -> None:
        if problem:
            raise SimulatorError(f"{self._boot['image']} {problem}")
        assert self._interpreter
        self._interpreter.has_started = True

    def _stopped(self, traceback: str) -> None:
        """boot.py and main.py are over, and the REPL is next."""
        self.console.reset()
        if traceback:
            self.console.on_text(traceback.strip())

    def _tell_of_crash(self, event: Event) -> None:
        if event["event"] == "crash" and self._interpreter:
            self.console.on_text(crash_notice(self._interpreter.last_output(), event["error"]))

    def _is_playing(self) -> bool:
        return bool(self.console.screen["name"])

    def _is_roused(self) -> bool:
        if self.each_frame and (self.is_asleep() or self._is_in_rom):
            self._attend_without_repl(0)  # With a window, nothing calls `keep_pace`.
        return self._is_reset_due() or (not self._is_in_rom and super()._is_roused())

    def _is_woken(self) -> bool:
        has_input = self._interpreter is not None and self._interpreter.attend()
        return has_input or super()._is_woken()

    def _perform(self, message: Message) -> object:
        """A mistake, at the REPL or in a game, is raised on the board and does not end the run."""
        self._is_soft_reset = message.member == "soft_reset"
        try:
            return super()._perform(message)
        except (MisuseError, TypeError, LookupError, AttributeError) as error:
            # Punto itself looks for names that an older MicroPython lacks.
            if self._is_playing() and (self.stops_on_crash or isinstance(error, MissingNameError)):
                raise
            failure: Exception = RuntimeError(str(error))
        except (OSError, ValueError, RuntimeError) as error:
            if self.stops_on_crash:
                raise
            failure = error
        if message.is_one_way:  # The board waits for no answer, so it cannot be told.
            self.console.on_text(f"This would fail on a board: {failure}")
        return failure


@contextmanager
def virtual_board(
    options: simulator.Options, port: int, resets_on_open: bool = False, is_empty: bool = False
) -> Iterator[VirtualBoard]:
    """It powers on when it is first run. Port 0 takes any free one.

    An empty board has no MicroPython until esptool installs one.
    """
    if sys.platform == "win32":
        raise SimulatorError("the virtual board needs MicroPython, so on Windows run it in WSL")
    with ExitStack() as stack:
        cable = stack.enter_context(closing(Cable(port, resets_on_open)))
        runtimes.micropython_executable()
        runtimes.compiled_tree()
        scratch = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="punto-")))
        data = (options.data or scratch / "device").absolute()
        hardware = stack.enter_context(simulator.assembled(replace(options, littlefs=True), data))
        settings = simulator.host_settings(options, hardware, scratch)
        del settings["board"]  # That is for the flashed config to get right.
        flash = WholeFlash(hardware.board.chip.name, hardware.flash, data / "program.img", is_empty)
        board = VirtualBoard(hardware, cable, flash, data / "flash.img", settings, options)
        stack.callback(board.cut_power)
        yield board
