"""The chip's GPIO pins."""

from collections.abc import Callable

from sim.boards import Chip
from sim.hardware.clock import Clock
from sim.hardware.errors import MisuseError

IN, OUT = 1, 3
PULL_DOWN, PULL_UP = 1, 2
RISING, FALLING = 1, 2
_PULLED_LEVELS = {PULL_DOWN: 0, PULL_UP: 1}
_FULL_DUTY = 65535
_FASTEST_PWM_HZ = 40_000_000


class Pins:
    def __init__(self, chip: Chip, clock: Clock) -> None:
        self._chip = chip
        self._clock = clock
        self._driven: dict[int, int | None] = {}  # By the parts outside the chip.
        self.listeners: dict[int, Callable[[], None]] = {}
        self.reset()

    def reset(self) -> None:
        self.duties: dict[int, int] = {}  # Of outputs: 0 is low, _FULL_DUTY is high.
        self.frequencies: dict[int, int] = {}
        self._pulls: dict[int, int] = {}
        self._watched: dict[int, int] = {}  # The edges that interrupt.

    def soft_reset(self) -> None:
        """PWM stops and handlers are dropped, but every other pin stays as it was."""
        self.duties.update(dict.fromkeys(self.frequencies, 0))
        self.frequencies.clear()
        self._watched.clear()

    def configure(self, pin: int, mode: int, pull: int, level: int | None) -> None:
        if pin not in self._chip.pins:
            raise ValueError("invalid pin")
        if mode == OUT:
            if pin in self._chip.input_only:
                raise ValueError("pin can only be input")
            self.set_duty(pin, _FULL_DUTY * bool(level))
        elif mode == IN:
            self.duties.pop(pin, None)
        if pull in _PULLED_LEVELS and pin not in self._chip.without_pulls:
            self._pulls[pin] = _PULLED_LEVELS[pull]

    def read(self, pin: int) -> int:
        level = self._level(pin)
        if level is None:
            raise MisuseError(f"GPIO{pin} was read while it floats: nothing pulls it up or down")
        return level

    def write(self, pin: int, level: int) -> None:
        if pin in self.duties:
            self.set_duty(pin, _FULL_DUTY * bool(level))

    def watch(self, pin: int, edges: int) -> None:
        self._watched[pin] = edges

    def set_duty(self, pin: int, duty: int) -> None:
        if not 0 <= duty <= _FULL_DUTY:
            raise ValueError("duty_u16 must be from 0 to 65536")
        self.duties[pin] = duty
        if pin in self.listeners:
            self.listeners[pin]()

    def set_frequency(self, pin: int, hertz: int) -> None:
        if not 0 < hertz <= _FASTEST_PWM_HZ:
            raise ValueError("frequency must be from 1Hz to 40MHz")
        self.frequencies[pin] = hertz

    def output(self, pin: int) -> float:
        """From 0 to 1. A pin that is not an output gives 0."""
        return self.duties.get(pin, 0) / _FULL_DUTY

    def drive(self, pin: int, level: int | None) -> None:
        """Set a level from outside, or with None, let go of the pin."""
        before, self._driven[pin] = self._level(pin), level
        after = self._level(pin)
        if after != before and self._watched.get(pin, 0) & (RISING if after else FALLING):
            self._clock.interrupt(f"pin {pin}")

    def _level(self, pin: int) -> int | None:
        """None while it floats."""
        driven = self._driven.get(pin)
        return self._pulls.get(pin) if driven is None else driven
