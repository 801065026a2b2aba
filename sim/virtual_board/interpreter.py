"""`micropython -i` on a pseudo-terminal, made to behave as a board does at the end of its cable."""

import os
import select
import signal
import termios
import time
import tty
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from sim.child import Child, ChildGoneError, Message
from sim.console import Console
from sim.errors import SimulatorError
from sim.hardware.errors import Restart
from sim.virtual_board.cable import Cable

_CTRL_A, _CTRL_C = b"\x01", b"\x03"
_RAW_REPL_LEAVING = b">OK\r\n"
_READ_BYTES = 65_536
_SLICE_MS = 16
_PATIENCE_S = 0.5  # For code to come to a wait, where Ctrl-C does least harm.
_SIGNAL_AFTER_S = 0.5  # Then for it to make any call, which Ctrl-C can answer.
_UNBROKEN = ("flash", "board")  # These calls come from inside littlefs, or from the shim itself.
_LOCAL_FLAGS = 3  # Their place in what tcgetattr returns.


class Interpreter(Child):
    """The simulator waits for firmware to say that it is idle, and a REPL never says so.

    Unless Punto is on the screen, this says it instead, after each slice of real time.
    """

    def __init__(
        self, command: Callable[[int, str], list[str]], folder: Path, cable: Cable, console: Console
    ) -> None:
        self._cable = cable
        self._console = console
        self.is_raw_reset = cable.tail.endswith(_RAW_REPL_LEAVING + b"MPY: soft reboot\r\n")
        self.has_started = False  # Whether the shim is in place and the flash is mounted.
        self.ended_by_ctrl_d = False
        self._outside, self._inside = _open_terminal()
        self.terminal_name = os.ttyname(self._inside)
        if self.is_raw_reset:  # A board stays in the raw REPL through a soft reset.
            os.write(self._outside, _CTRL_A)
        self._is_idle = False
        self._is_calling = False  # Whether `attend` last found a message on its way.
        self._is_sleeping = False
        self._is_pretending = False
        self._interrupts: dict[str, None] = {}
        self._callee = ""
        self._ctrl_c_at: float | None = None
        self._overdue_at: float | None = None
        self._slice_ends = 0.0
        super().__init__(command, folder, self._inside)

    def attend(self, seconds: float = 0) -> bool:
        """Carry bytes both ways, waiting this long for some. Returns whether to wake the code."""
        sources: list[Any] = [self._socket, self._outside, *self._cable.sockets()]
        ready = select.select(sources, [], [], seconds)[0]
        self._is_calling = self._socket in ready
        # This runs at each of the firmware's calls, when as a rule nothing else has happened.
        if len(ready) > self._is_calling or self._cable.has_unsent():
            self._pass_output()
            self._cable.carry()
        return self._pass_input()

    def receive(self, meanwhile: Callable[[], None] | None) -> Message:
        while self.has_started:
            if self._cable.is_resetting:  # The reset pin also stops code that never waits.
                raise Restart
            if not self._console.screen["name"] and time.monotonic() > self._slice_ends:
                self._is_pretending = True
                return Message("cpu", "idle", [_SLICE_MS], {}, False)
            if self.has_message():
                break
            if meanwhile:
                meanwhile()
            self.attend(_SLICE_MS / 1000)
            if self._is_calling:
                break
        try:
            message = super().receive(meanwhile)
        except ChildGoneError:
            raise self._ending() from None
        self._callee = message.name
        self._is_idle = message.member == "idle"
        self._is_sleeping = message.member == "sleep_ms"
        return message

    def reply(
        self, now: int, result: object, interrupts: Sequence[str], levels: list[int] | None
    ) -> None:
        self._interrupts |= dict.fromkeys(interrupts)
        if self._is_pretending or self._is_idle:
            self._slice_ends = time.monotonic() + _SLICE_MS / 1000
        if self._is_pretending:
            self._is_pretending = False
            return
        interrupts = ()
        if self._is_idle or self._is_sleeping:
            interrupts, self._interrupts = list(self._interrupts), {}
        is_overdue = self._overdue_at is not None and self._callee not in _UNBROKEN
        if self._ctrl_c_at is not None and (self._is_idle or is_overdue):
            self._take_ctrl_c()
            result = KeyboardInterrupt()
        self._is_idle = False
        if not self._console.screen["name"]:
            levels = None  # Without Punto on the screen, time passes between calls.
        with suppress(ChildGoneError):  # The next `receive` finds that out.
            super().reply(now, result, interrupts, levels)

    def type(self, keys: bytes) -> None:
        self._cable.typed += keys
        self._pass_input()

    def last_output(self) -> bytes:
        """The end of what it has printed so far."""
        self._pass_last_output()
        return self._cable.tail

    def kill(self) -> None:
        super().kill()
        self._pass_last_output()
        os.close(self._outside)
        os.close(self._inside)

    def _ending(self) -> Exception:
        """Ctrl-D, which soft-resets a board, ends the desktop's MicroPython."""
        self._pass_last_output()
        if not self.has_started:
            last_words = self._cable.tail.decode(errors="replace").strip()
            return SimulatorError(f"the virtual board did not start:\n{last_words}")
        self._cable.say(b"MPY: soft reboot\r\n")
        self.ended_by_ctrl_d = True
        return Restart()

    def _pass_output(self) -> bool:
        """One read, since running code may print for ever. Returns whether there was any."""
        try:
            output = os.read(self._outside, _READ_BYTES)
        except BlockingIOError:
            return False
        self._cable.say(output)
        return bool(output)

    def _pass_last_output(self) -> None:
        """A terminal hands output over in pieces, even once its writer has gone."""
        while self._pass_output():
            pass

    def _pass_input(self) -> bool:
        """While code runs, Ctrl-C interrupts it, and what was typed after that waits its turn."""
        typed = self._cable.typed
        if not typed or not self.has_started:
            return False
        count = typed.find(_CTRL_C) if self._is_running_code() else -1
        now = time.monotonic()
        if count:
            self._ctrl_c_at = self._overdue_at = None
            with suppress(BlockingIOError):
                del typed[: os.write(self._outside, typed[:count] if count > 0 else typed)]
        elif self._ctrl_c_at is None:
            self._ctrl_c_at = now
        elif self._overdue_at is None:
            if now > self._ctrl_c_at + self._patience():
                self._overdue_at = now
        elif now > self._overdue_at + _SIGNAL_AFTER_S and not self._is_idle:
            # The last resort, for code that asks nothing: a signal can cut a message in two.
            self._take_ctrl_c()
            self.process.send_signal(signal.SIGINT)
        return True

    def _patience(self) -> float:
        """Punto always comes to a wait, however slow the desktop is."""
        return _PATIENCE_S * (40 if self._console.screen["name"] else 1)

    def _take_ctrl_c(self) -> None:
        del self._cable.typed[:1]
        self._ctrl_c_at = self._overdue_at = None
        self._console.reset()

    def _is_running_code(self) -> bool:
        """MicroPython clears the terminal's flags at its prompt, and restores them to run code."""
        return bool(termios.tcgetattr(self._inside)[_LOCAL_FLAGS])


def _open_terminal() -> tuple[int, int]:
    outside, inside = os.openpty()
    tty.setraw(inside)
    settings = termios.tcgetattr(inside)
    settings[_LOCAL_FLAGS] = termios.ECHOK  # Does nothing on a raw terminal, but can be seen.
    termios.tcsetattr(inside, termios.TCSANOW, settings)
    os.set_blocking(outside, False)
    return outside, inside
