"""An ESP32's watchdog, which resets the chip unless it is fed in time."""

from sim.hardware.api import Part
from sim.hardware.clock import NEVER, Clock


class Watchdog:
    """Nothing stops it but a hard reset. Starting it again changes its timeout."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._timeout_ms = 0
        self._deadline = NEVER

    def start(self, timeout: int = 5000) -> Part:
        """This is `machine.WDT`."""
        if timeout <= 0:
            raise ValueError("WDT timeout too short")
        self._timeout_ms = timeout
        self.feed()
        return Part("watchdog", feed=self.feed)

    def feed(self) -> None:
        self._deadline = self._clock.now + self._timeout_ms

    def stop(self) -> None:
        self._deadline = NEVER

    def has_run_out(self) -> bool:
        return self._clock.now >= self._deadline
