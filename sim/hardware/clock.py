"""Simulated time, the things that are due in it, and the interrupts that they raise."""

import heapq
import itertools
from collections.abc import Callable

NEVER = 1 << 62
_QUEUED_CALLBACKS = 8  # MicroPython's scheduler on the ESP32 drops any more.


class Clock:
    def __init__(self) -> None:
        self.now = 0
        self._due: list[tuple[int, int, Callable[[], None]]] = []
        self._order = itertools.count()
        self.on_passing: Callable[[int], None] = lambda ms: None
        self.reset()

    def reset(self) -> None:
        """Forget what belongs to the chip. The world's own events carry on."""
        self.interrupts: list[str] = []
        self._timers: dict[str, object] = {}

    def after(self, ms: int, action: Callable[[], None]) -> None:
        heapq.heappush(self._due, (self.now + ms, next(self._order), action))

    def next_due(self) -> int:
        return self._due[0][0] if self._due else NEVER

    def advance(self, ms: int) -> None:
        """Called from inside a model, this is a freeze: no handler runs until it is over."""
        end = self.now + ms
        self.on_passing(ms)
        while self.next_due() <= end:
            self.now, _, action = heapq.heappop(self._due)
            action()
        self.now = end

    def interrupt(self, name: str) -> None:
        """One that is waiting already is not queued twice."""
        if name not in self.interrupts:
            self.interrupts.append(name)

    def take_interrupts(self) -> list[str]:
        names, self.interrupts = self.interrupts, []
        return names

    def start_timer(self, name: str, period_ms: int, repeats: bool) -> None:
        if repeats and period_ms < 1:
            raise ValueError("Timer period is too short for this timer")
        run = self._timers[name] = object()

        def fire() -> None:
            if self._timers.get(name) is not run:
                return
            if self.interrupts.count(name) < _QUEUED_CALLBACKS:  # Ticks pile up in a freeze.
                self.interrupts.append(name)
            if repeats:
                self.after(period_ms, fire)
            else:
                self.stop_timer(name)

        self.after(period_ms, fire)

    def stop_timer(self, name: str) -> None:
        self._timers.pop(name, None)

    def is_pending(self, name: str) -> bool:
        """Whether this timer is running, or its handler has yet to."""
        return name in self._timers or name in self.interrupts
