"""Three debounced buttons, a finger and the serial console's keys, as one queue of inputs.

The pins are read at each edge, and then every 5 ms until they are at rest. An edge's handler runs
between bytecodes, so a tap is caught even in the middle of drawing. While nobody touches a
button, nothing runs.

No `machine.Timer` is used: on MicroPython 1.26 to 1.28, the 255th start of one stops the clock.
"""

import asyncio
import time

from machine import Pin
from micropython import const

from firmware.inputs import HOLDS, RELEASE, TAPS

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any, TypeAlias

    from firmware.drivers.finger import Finger
    from firmware.drivers.switches import Switches

    Point: TypeAlias = tuple[int, int]  # In the panel's pixels.
    Target: TypeAlias = tuple[Any, ...]  # See `Screen.target`.

_SAMPLE_MS = const(5)
_STEADY_MS = const(16)  # Bounces and noise are over sooner than this.
_HOLD_MS = const(500)
_ERASE_MS = const(60)  # Erasing the flash freezes the chip for up to this long, handlers and all.
_QUEUE_LIMIT = const(32)


class Button:
    """With no `hold`, a press of any length is a tap."""

    def __init__(self, is_down: bool, tap: str, hold: str) -> None:
        self.is_down = is_down  # This follows the reading once that is steady.
        self.on_release = ""  # So a button that is down at power-on says nothing.
        self.reading = is_down
        self.tap = tap
        self.hold = hold
        self._steady_ms = 0
        self._down_ms = 0
        self._is_tap_forgotten = False

    def sample(self, reading: bool, elapsed_ms: int) -> str:
        """Returns the input that this reading completes, if any."""
        last, self.reading = self.reading, reading
        # After a long gap, assume that the last reading held, since drawing lets edges through.
        # A short gap may be a flash erase that hid some, so it counts as one late sample at most.
        if elapsed_ms > _ERASE_MS:
            self._steady_ms += elapsed_ms
        elif reading == last:
            self._steady_ms += min(elapsed_ms, 2 * _SAMPLE_MS)
        was_steady = self._steady_ms >= _STEADY_MS
        if reading != last:
            self._steady_ms = 0

        if was_steady and last != self.is_down:
            self.is_down = last
            self._down_ms = 0
            event, self.on_release = self.on_release, self.tap if last else ""
            is_forgotten, self._is_tap_forgotten = self._is_tap_forgotten, False
            return "" if is_forgotten and event == self.tap else event
        if self.hold and self.on_release == self.tap:
            self._down_ms += elapsed_ms
            if self._down_ms >= _HOLD_MS:
                self.on_release = RELEASE
                return self.hold
        return ""

    def forget_tap(self) -> None:
        """If it is down now, letting go will be no tap. It can still become a hold."""
        self._is_tap_forgotten = self.is_down

    def needs_watching(self) -> bool:
        may_become_hold = bool(self.hold) and self.on_release == self.tap
        return may_become_hold or self.reading != self.is_down


class Buttons:
    """A switch for each button. A board that has fewer switches overrides `is_pressed`."""

    finger: "Finger | None" = None  # Its code is loaded only once there is a use for it.

    def __init__(
        self,
        switches: "Switches",
        has_bottom_hold: bool,
        wake: "asyncio.ThreadSafeFlag",
    ) -> None:
        self.queue: list[str | Target] = []
        self.targets: tuple[Target, ...] = ()  # Those of the screen on show.
        self.pushed: int | None = None  # The button that has just gone down. Its reader clears it.
        self.wake = wake  # Set whenever there is something new to read.
        self._switches = [(Pin(number, Pin.IN, pull), level) for number, level, pull in switches]
        self.each: list[Button] = []
        for index, hold in enumerate(HOLDS if has_bottom_hold else HOLDS[:2] + ("",)):
            self.each.append(Button(self.is_pressed(index), TAPS[index], hold))
        self._sampled_at = time.ticks_ms()
        self._is_sampling = False
        self._edge = asyncio.ThreadSafeFlag()
        self.start()

    def start(self) -> None:
        self._task = asyncio.create_task(self._follow_edges())
        self._edge.set()  # A button may have gone down since `stop`.
        for pin, _ in self._switches:
            pin.irq(self.on_edge, Pin.IRQ_RISING | Pin.IRQ_FALLING)

    def is_pressed(self, index: int) -> bool:
        """At this instant, bounces and all."""
        pin, level = self._switches[index]
        return pin.value() == level

    def with_finger(self) -> "list[Button]":
        return self.each + [self.finger] if self.finger else self.each

    def is_down(self, tap: str) -> bool:
        """Whether that button is down, or a finger is on its label."""
        return any(button.is_down and button.tap == tap for button in self.with_finger())

    def put(self, event: "str | Target") -> None:
        """Queue an input. Keys from the serial console come in this way too."""
        if event and len(self.queue) < _QUEUE_LIMIT:
            self.queue.append(event)
            self.wake.set()

    def stop(self) -> None:
        for pin, _ in self._switches:
            pin.irq(None)
        self._task.cancel()

    def on_edge(self, _pin: "Pin | None" = None) -> None:
        if not self._is_sampling:  # This may have interrupted the task in the middle of a sample.
            self._sample()
        self._edge.set()

    async def _follow_edges(self) -> None:
        while True:
            await self._edge.wait()
            while self._sample():
                await asyncio.sleep_ms(_SAMPLE_MS)

    def _sample(self) -> bool:
        """Returns whether the buttons need another."""
        self._is_sampling = True
        now = time.ticks_ms()
        elapsed_ms = time.ticks_diff(now, self._sampled_at)
        self._sampled_at = now
        if not 0 <= elapsed_ms < _HOLD_MS:
            elapsed_ms = 0  # In a long freeze, such as a TLS handshake, anything may have happened.
        is_busy = self.finger.follow(elapsed_ms) if self.finger else False
        for index, button in enumerate(self.each):
            was_down = button.is_down
            self.put(button.sample(self.is_pressed(index), elapsed_ms))
            if button.is_down and not was_down:
                self.pushed = index
                self.wake.set()
            is_busy |= button.needs_watching()
        self._is_sampling = False
        return is_busy
