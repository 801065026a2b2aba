"""Simulated time, the things that are due in it, and the interrupts that they raise."""

import heapq
import itertools
from collections.abc import Callable

NEVER = 1 << 62


class Clock:
    def __init__(self) -> None:
        self.now = 0
        self._due: list[tuple[int, int, Callable[[], None]]] = []
        self._order = itertools.count()
        self.reset()

    def reset(self) -> None:
        """Forget what belongs to the chip. The world's own events carry on."""
        self.interrupts: dict[str, None] = {}  # An ordered set: one that waits is not queued twice.
        self._timers: dict[str, object] = {}

    def after(self, ms: int, action: Callable[[], None]) -> None:
        heapq.heappush(self._due, (self.now + ms, next(self._order), action))

    def next_due(self) -> int:
        return self._due[0][0] if self._due else NEVER

    def advance(self, ms: int) -> None:
        """Called from inside a model, this is a freeze: no handler runs until it is over."""
        end = self.now + ms
        while self.next_due() <= end:
            self.now, _, action = heapq.heappop(self._due)
            action()
        self.now = end

    def interrupt(self, name: str) -> None:
        self.interrupts[name] = None

    def take_interrupts(self) -> list[str]:
        names, self.interrupts = list(self.interrupts), {}
        return names

    def start_timer(self, name: str, period_ms: int, repeats: bool) -> None:
        run = self._timers[name] = object()

        def fire() -> None:
            if self._timers.get(name) is run:
                self.interrupt(name)
                if repeats:
                    self.after(max(period_ms, 1), fire)

        self.after(period_ms, fire)

    def stop_timer(self, name: str) -> None:
        self._timers.pop(name, None)
