"""A simulated device: the firmware's process and the hardware models, in lockstep.

The firmware runs until it has nothing to do, and says for how long. Only then, or in a call that
would block a board, does simulated time pass, so a run does not depend on the desktop's speed.
"""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from types import SimpleNamespace
from typing import Any

from sim import batch, heap
from sim.child import Child, Message
from sim.console import Console
from sim.errors import SimulatorError
from sim.hardware.api import Api, Cpu
from sim.hardware.assembly import Hardware
from sim.hardware.clock import NEVER
from sim.hardware.errors import MissingNameError, MisuseError, Restart
from sim.hardware.sleep import AWAKE, DEEP
from sim.stacking import NextCards

_FRAME_MS = 16
_MEASURE_HEAP = "measure heap"


def crash_report(traceback: str) -> str:
    return f"the firmware crashed:\n{traceback}"


class Device:
    """`boot` is for the shim as it starts, and `host_config` for the firmware's config."""

    def __init__(
        self,
        hardware: Hardware,
        start_child: Callable[[], Child],
        boot: Mapping[str, Any],
        host_config: Callable[[], object],
        seed: int | None,
    ) -> None:
        self.hardware = hardware
        self.console = Console()
        self.cpu = Cpu(hardware, lambda: boot, seed)
        self._api = Api(hardware, host_config, self.cpu)
        self._api.parts["console"] = self.console
        self._api.parts["batch"] = SimpleNamespace(replay=partial(batch.replay, hardware))
        self._next_cards = NextCards(has_burn=lambda: self.console.game == "baccarat")
        self._api.parts["next cards"] = self._next_cards
        hardware.listeners.announce = partial(self.console.emit, "portal")
        self.messages = 0  # How many the firmware's process has sent.
        self.each_frame: Callable[[], None] | None = None  # Lets a window draw, and keep time.
        self.while_busy: Callable[[], None] | None = None  # Lets it hear keys in between.
        self.stops_on_crash = True
        self.explain_crash: Callable[[str], str] = crash_report  # It is given the traceback.
        self._start_child = start_child
        self._child: Child | None = None
        self._wake_at: int | None = None  # None unless the firmware is idle.

    def run(self, ms: int, until: Callable[[], bool] = bool) -> bool:
        """Let time pass, powering on if need be. Returns whether `until` ended it early."""
        clock, sockets = self.hardware.clock, self.hardware.sockets
        end = clock.now + ms
        while True:
            if self._wake_at is None or self._wake_at <= clock.now or self._is_roused():
                self._run_firmware()
                continue
            if until():
                return True
            if clock.now >= end:
                return False
            wake_at = min(self._wake_at, self.hardware.sleep.ends_at)
            step = min(end, wake_at, clock.next_due(), sockets.next_change()) - clock.now
            if self.each_frame:
                step = min(step, _FRAME_MS)
            if self.hardware.listeners.is_serving():
                self.hardware.listeners.keep_pace(step)
            clock.advance(sockets.wait_outside(step) if sockets.awaits_outside() else step)
            if self.each_frame:
                self.each_frame()

    def follows_real_time(self) -> bool:
        """Whether it is talking to something outside the simulator, which will not wait."""
        return self.hardware.sockets.awaits_outside() or self.hardware.listeners.is_serving()

    def is_asleep(self) -> bool:
        return self.hardware.sleep.state != AWAKE

    def add_part(self, name: str, part: object) -> None:
        """Lets code in the firmware's process call this object's methods, by this name."""
        self._api.parts[name] = part

    def stack(self, codes: Sequence[str]) -> None:
        """Make these the next cards that the game deals."""
        self._next_cards.stack(codes)
        if self._child:  # Otherwise the shim asks as it starts.
            self.hardware.clock.interrupt("stack")
            self.run(0)

    def type_keys(self, text: str) -> None:
        if self._child and not self.is_asleep():  # A sleeping chip's serial port hears nothing.
            self._child.type(text.encode())
            self.console.keys_typed += len(text.encode())
            self.hardware.clock.interrupt("key")

    def cut_power(self) -> None:
        """The next `run` boots it again."""
        if self._child:
            self._child.kill()
        self._child = self._wake_at = None
        self.hardware.cut_power()
        self.console.reset()

    def output(self) -> str:
        """What the firmware's process has written past the shim, such as a traceback."""
        return self._child.output() if self._child else ""

    def stats(self) -> dict[str, int | None]:
        hardware = self.hardware
        self.cpu.heap_used = self.cpu.heap_free = None
        hardware.clock.interrupt(_MEASURE_HEAP)
        self.run(0)
        return {
            "spi_bytes": hardware.spi.bytes_sent,
            "http_requests": len(hardware.sockets.request_times),
            "flash_writes": hardware.flash.files_written,
            "heap_used": self.cpu.heap_used and heap.to_board(self.cpu.heap_used),
            "heap_free": self.cpu.heap_free and heap.in_board_bytes(self.cpu.heap_free),
            "open_sockets": len(hardware.sockets.connections),
            "time_ms": hardware.clock.now,
            **hardware.sleep.times(),
        }

    def _is_roused(self) -> bool:
        if not self.is_asleep():
            return self._is_woken()
        is_being_measured = self._child and _MEASURE_HEAP in self.hardware.clock.interrupts
        return bool(is_being_measured) or self.hardware.sleep.is_over()

    def _is_woken(self) -> bool:
        return bool(self.hardware.clock.interrupts) or self.hardware.sockets.has_news()

    def _run_firmware(self) -> None:
        clock = self.hardware.clock
        if self.hardware.sleep.state == DEEP:
            self.hardware.wake_from_deep_sleep()
            self.console.reset()
        self.hardware.sleep.end()
        if self._child is None:
            self._child = self._start_child()
        else:
            self.hardware.sockets.awaited.clear()
            self.hardware.internet.is_in_thread = "_thread" in clock.interrupts
            self._child.reply(
                clock.now, None, self._take_interrupts(), self.hardware.buttons.levels()
            )
        try:
            self._serve(self._child)
        except Restart:
            self.cut_power()
        except MisuseError as error:
            raise SimulatorError(f"this would fail on a board: {error}") from None
        if self._child and self.console.crash and self.stops_on_crash:
            raise SimulatorError(self.explain_crash(self.output() or self.console.crash))

    def _serve(self, child: Child) -> None:
        """Answer the firmware until it is idle."""
        clock = self.hardware.clock
        while True:
            message = child.receive(self.while_busy)
            self.messages += 1
            name, member, arguments, _, is_one_way = message
            if name == "console" or not is_one_way:
                self.hardware.panel.end_update()
            if member == "idle":
                self._wake_at = clock.now + arguments[0] if arguments[0] >= 0 else NEVER
                return
            try:
                result = self._perform(message)
            except (OSError, ValueError, RuntimeError, MissingNameError) as error:
                if is_one_way:
                    raise
                result = error
            if self.is_asleep():
                self._fall_asleep(child)
                return
            if not is_one_way:
                interrupts = self._take_interrupts() if member == "sleep_ms" else ()
                child.reply(clock.now, result, interrupts, self.hardware.buttons.levels())

    def _fall_asleep(self, child: Child) -> None:
        self._wake_at = self.hardware.sleep.ends_at
        if self.hardware.sleep.state == DEEP:
            child.kill()
            self._child = None

    def _take_interrupts(self) -> list[str]:
        """On a board without PSRAM, the heap is measured after every wait until it has doubled."""
        hardware = self.hardware
        if hardware.memory.needs_watching():
            hardware.clock.interrupt(_MEASURE_HEAP)
        return hardware.clock.take_interrupts()

    def _perform(self, message: Message) -> object:
        result = self._api.perform(message.name, message.member, message.arguments, message.options)
        if message.member == "report_heap":
            self.hardware.memory.note_need(heap.to_board(message.arguments[0]))
        return result
