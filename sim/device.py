"""A simulated device: the firmware's process and the hardware models, in lockstep.

The firmware runs until it has nothing to do, and says for how long. Only then, or in a call that
would block a board, does simulated time pass, so a run does not depend on the desktop's speed.
"""

import random
from collections.abc import Callable
from functools import cache
from typing import Any

from sim.child import Child
from sim.console import Console
from sim.errors import SimulatorError
from sim.hardware.assembly import Hardware
from sim.hardware.clock import NEVER
from sim.hardware.errors import MisuseError, Restart

_FRAME_MS = 16
_PART_OF_AN_UPDATE = ("spi.write", "pins.write")


class Device:
    """`start_child` starts the firmware's process, and `describe_boot` says what to tell it."""

    def __init__(
        self,
        hardware: Hardware,
        start_child: Callable[[], Child],
        describe_boot: Callable[[], dict[str, Any]],
        seed: int | None,
    ) -> None:
        self.hardware = hardware
        self.console = Console()
        self.cpu = Cpu(hardware, describe_boot, seed)
        self.each_frame: Callable[[], None] | None = None  # Lets a window draw, and keep time.
        self.stops_on_crash = True
        self._start_child = start_child
        self._child: Child | None = None
        self._wake_at: int | None = None  # None unless the firmware is idle.
        self._handler = cache(self._find_handler)

    def run(self, ms: int, until: Callable[[], bool] = bool) -> bool:
        """Let time pass, powering on if need be. Returns whether `until` ended it early."""
        clock, sockets = self.hardware.clock, self.hardware.sockets
        end = clock.now + ms
        while True:
            if (
                self._wake_at is None
                or self._wake_at <= clock.now
                or clock.interrupts
                or sockets.has_news()
            ):
                self._run_firmware()
                continue
            if until():
                return True
            if clock.now >= end:
                return False
            step = min(end, self._wake_at, clock.next_due(), sockets.next_change()) - clock.now
            if self.each_frame:
                step = min(step, _FRAME_MS)
            clock.advance(sockets.wait_outside(step) if sockets.awaits_outside() else step)
            if self.each_frame:
                self.each_frame()

    def type_keys(self, text: str) -> None:
        if self._child:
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

    def stats(self) -> dict[str, int | None]:
        hardware = self.hardware
        self.cpu.heap_used = None
        hardware.clock.interrupt("measure heap")
        self.run(0)
        return {
            "spi_bytes": hardware.spi.bytes_sent,
            "http_requests": len(hardware.sockets.request_times),
            "flash_writes": hardware.flash.files_written,
            "heap_used": self.cpu.heap_used,
            "open_sockets": len(hardware.sockets.connections),
            "time_ms": hardware.clock.now,
        }

    def _run_firmware(self) -> None:
        clock = self.hardware.clock
        if self._child is None:
            self._child = self._start_child()
        else:
            self.hardware.sockets.awaited.clear()
            self._child.reply(clock.now, clock.take_interrupts())
        try:
            self._serve(self._child)
        except Restart:
            self.cut_power()
        except MisuseError as error:
            raise SimulatorError(f"this would fail on a board: {error}") from None
        if self._child and self.console.crash and self.stops_on_crash:
            raise SimulatorError(
                f"the firmware crashed:\n{self._child.output() or self.console.crash}"
            )

    def _serve(self, child: Child) -> None:
        """Answer the firmware until it is idle."""
        clock = self.hardware.clock
        while True:
            name, arguments, wants_reply = child.receive()
            if name not in _PART_OF_AN_UPDATE:
                self.hardware.panel.end_update()
            if name == "cpu.idle":
                self._wake_at = clock.now + arguments[0] if arguments[0] >= 0 else NEVER
                return
            if not wants_reply:
                self._handler(name)(*arguments)
                continue
            try:
                result = self._handler(name)(*arguments)
            except (OSError, ValueError, RuntimeError) as error:
                child.reply(clock.now, error=error)
            else:
                child.reply(clock.now, result)

    def _find_handler(self, name: str) -> Callable[..., Any]:
        part, _, method = name.partition(".")
        owner = getattr(self if part in ("cpu", "console") else self.hardware, part)
        if not hasattr(owner, method):
            raise MisuseError(f"the simulator has no model of {name}")
        handler: Callable[..., Any] = getattr(owner, method)
        return handler


class Cpu:
    """The chip's own services."""

    def __init__(
        self, hardware: Hardware, describe_boot: Callable[[], dict[str, Any]], seed: int | None
    ) -> None:
        self._clock = hardware.clock
        self._chance = random.SystemRandom() if seed is None else random.Random(f"cpu {seed}")
        self.boot = describe_boot
        self.heap_used: int | None = None

    def sleep(self, ms: int) -> list[str]:
        self._clock.advance(ms)
        return self._clock.take_interrupts()

    def random_bytes(self, count: int) -> list[int]:
        return list(self._chance.randbytes(count))

    def report_heap(self, used: int) -> None:
        self.heap_used = used

    def reset(self) -> None:
        raise Restart
