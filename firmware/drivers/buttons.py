"""Three debounced buttons and the serial console's keys, as one queue of inputs.

An edge only starts a timer, and the timer reads levels, so bounces and glitches count for
nothing. Its callback runs between bytecodes, so a tap is caught even in the middle of drawing.
While nobody touches a button, nothing runs.
"""

import asyncio
import time

import machine
from micropython import const

from firmware.inputs import HOLDS, RELEASE, TAPS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_SAMPLE_MS = const(5)
_STEADY_SAMPLES = const(4)
_HOLD_SAMPLES = const(100)
_QUEUE_LIMIT = const(32)


class _Button:
    def __init__(self, pin: int, pressed_high: bool, tap: str, hold: str) -> None:
        pull = machine.Pin.PULL_DOWN if pressed_high else machine.Pin.PULL_UP
        self.pin = machine.Pin(pin, machine.Pin.IN, pull)
        self._pressed_level = int(pressed_high)
        self._tap = tap
        self._hold = hold
        self.is_down = self.pin.value() == self._pressed_level
        self._on_release = ""  # So a button that is down at power-on says nothing.
        self._down_for = _HOLD_SAMPLES
        self.changing_for = 0

    def sample(self) -> str:
        """The input that this reading completes, if any."""
        if (self.pin.value() == self._pressed_level) == self.is_down:
            self.changing_for = 0
            if self.is_down and self._hold and self._down_for < _HOLD_SAMPLES:
                self._down_for += 1
                if self._down_for == _HOLD_SAMPLES:
                    self._on_release = RELEASE
                    return self._hold
            return ""
        self.changing_for += 1
        if self.changing_for < _STEADY_SAMPLES:
            return ""
        self.changing_for = 0
        self.is_down = not self.is_down
        if not self.is_down:
            return self._on_release
        self._down_for = 0
        self._on_release = self._tap
        return ""

    def needs_watching(self) -> bool:
        return bool(self.changing_for or (self.is_down and self._down_for < _HOLD_SAMPLES))


class Buttons:
    def __init__(
        self, pins: "dict[str, Any]", settings: "dict[str, Any]", wake: "asyncio.ThreadSafeFlag"
    ) -> None:
        self.queue: list[str] = []
        self.pushed: int | None = None  # Which has just gone down. Whoever reads it clears it.
        self.wake = wake  # Set whenever there is something new to read.
        holds = HOLDS if settings["bottom_holds"] else HOLDS[:2] + ("",)
        self.each = [
            _Button(pins[tap], settings[tap] == "high", tap, hold) for tap, hold in zip(TAPS, holds)
        ]
        self._timer = machine.Timer(0)
        self._is_sampling = False
        self._sampled_at = time.ticks_ms()
        for button in self.each:
            button.pin.irq(self._start_sampling, machine.Pin.IRQ_RISING | machine.Pin.IRQ_FALLING)

    def put(self, event: str) -> None:
        """Queue an input. Keys from the serial console come in this way too."""
        if event and len(self.queue) < _QUEUE_LIMIT:
            self.queue.append(event)
            self.wake.set()

    def stop(self) -> None:
        for button in self.each:
            button.pin.irq(None)
        self._timer.deinit()

    def _start_sampling(self, _pin: machine.Pin) -> None:
        if not self._is_sampling:
            self._is_sampling = True
            self._timer.init(mode=machine.Timer.PERIODIC, period=_SAMPLE_MS, callback=self._sample)

    def _sample(self, _timer: machine.Timer) -> None:
        now = time.ticks_ms()
        if 0 <= time.ticks_diff(now, self._sampled_at) <= _SAMPLE_MS // 2:
            return  # Ticks that queued up during a stall come in a burst, and see one instant.
        self._sampled_at = now
        is_busy = False
        for index, button in enumerate(self.each):
            was_down = button.is_down
            self.put(button.sample())
            if button.is_down and not was_down:
                self.pushed = index
                self.wake.set()
            is_busy |= button.needs_watching()
        if self._is_sampling and not is_busy:
            self._is_sampling = False
            self._timer.deinit()
