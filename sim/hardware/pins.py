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
        self._watched: dict[int, int] = {}  # The edges that interrupt. `irq(None)` leaves a 0.
        # A held pin stays as it is. Here is the duty that each will have once it is let go.
        self.held: dict[int, int | None] = {}

    def soft_reset(self) -> None:
        """PWM stops and handlers are dropped, but every other pin stays as it was."""
        self.duties.update(dict.fromkeys(self.frequencies, 0))
        self.frequencies.clear()
        self._watched.clear()

    def power_down(self, may_stay_held: frozenset[int]) -> None:
        """Deep sleep. Every pin but those that are held goes back to how it is at power-on."""
        self.held = {pin: None for pin in self.held if pin in may_stay_held}
        self.duties = {pin: duty for pin, duty in self.duties.items() if pin in self.held}
        self._pulls = {pin: level for pin, level in self._pulls.items() if pin in self.held}
        self.frequencies.clear()
        self._watched.clear()

    def hold(self, pin: int, is_on: bool) -> None:
        if is_on:
            self.held.setdefault(pin, self.duties.get(pin))
        elif pin in self.held:
            duty = self.held.pop(pin)
            if duty is None:
                self.duties.pop(pin, None)
            elif duty != self.duties.get(pin):
                self.set_duty(pin, duty)

    def stop_pwm(self, pin: int) -> None:
        self.frequencies.pop(pin, None)
        self.set_duty(pin, 0)

    def has_interrupt(self, pin: int) -> bool:
        """Any call of `irq` enables it, even with no handler, and only a reset disables it."""
        return pin in self._watched

    def configure(self, pin: int, mode: int, pull: int, level: int | None) -> None:
        if pin not in self._chip.pins:
            raise ValueError("invalid pin")
        if mode == OUT:
            if pin in self._chip.input_only:
                raise ValueError("pin can only be input")
            self.set_duty(pin, _FULL_DUTY * bool(level))
        elif mode == IN:
            self.duties.pop(pin, None)
        if pull in _PULLED_LEVELS:
            if pin in self._chip.input_only:
                raise MisuseError(f"GPIO{pin} has no pulls, and ESP-IDF logs an error at each try")
            self._pulls[pin] = _PULLED_LEVELS[pull]

    def read(self, pin: int) -> int:
        level = self.level(pin)
        if level is None and pin in self.duties:  # An output reads as it is set.
            return round(self.output(pin))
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
        if pin in self.held:
            self.held[pin] = duty
            return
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
        before, self._driven[pin] = self.level(pin), level
        after = self.level(pin)
        if after != before and self._watched.get(pin, 0) & (RISING if after else FALLING):
            self._clock.interrupt(f"pin {pin}")

    def level(self, pin: int) -> int | None:
        """None while it floats."""
        driven = self._driven.get(pin)
        return self._pulls.get(pin) if driven is None else driven
