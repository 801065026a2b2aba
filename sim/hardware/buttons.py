"""The player's three buttons, whatever a board makes them of, and how switches misbehave."""

import random
from collections.abc import Callable

from sim.boards import BUTTONS, Board
from sim.hardware.clock import Clock
from sim.hardware.pins import Pins
from sim.hardware.touch import Point, Touch

FAULTS = {
    "bounce": "Every contact bounces for 12 ms, as a worn switch does",
    "glitch": "Noise closes a button's contact for up to 8 ms, several times a second",
    **{f"stuck-{name}": f"The {name} button stays down" for name in BUTTONS},
}
_USUAL_BOUNCE_MS = 2
_WORN_BOUNCE_MS = 12


class Buttons:
    def __init__(
        self, board: Board, pins: Pins, clock: Clock, faults: set[str], chance: random.Random
    ) -> None:
        self._board = board
        self._pins = pins
        self._clock = clock
        self._faults = faults
        self._chance = chance
        self._is_glitching = False
        self.down: set[str] = set()
        self.on_press: list[Callable[[str, bool], None]] = []
        self.on_touch: list[Callable[[Point | None], None]] = []
        self.is_chip_asleep: Callable[[], bool] = bool
        self._is_waking = False
        self._closed: set[str] = set()  # As `down`, but with the bounces and the noise.
        self.touch = Touch(board, pins)
        self.finger: Point | None = None
        self.faults_changed()

    def press(self, name: str, is_down: bool) -> None:
        if is_down == (name in self.down):
            return
        self.down ^= {name}
        for listener in self.on_press:
            listener(name, is_down)
        self._settle(name)
        bounce_ms = _WORN_BOUNCE_MS if "bounce" in self._faults else _USUAL_BOUNCE_MS
        for ms in range(1, bounce_ms):
            self._clock.after(ms, lambda: self._set_contact(name, self._chance.random() < 0.5))
        self._clock.after(bounce_ms, lambda: self._settle(name))

    def touch_glass(self, point: Point | None) -> None:
        """Put a finger anywhere on the glass, move it, or with None, lift it.

        Where there is no touch screen, the simulator reports it to the firmware as its host.
        """
        self.finger = point
        for listener in self.on_touch:
            listener(point)
        if self._board.has_touch:
            self._drive_pins()
        elif self._is_waking or (point and self.is_chip_asleep()):  # Only a pin can wake it.
            self._is_waking = point is not None
            self.press("center", self._is_waking)
        else:
            self._clock.interrupt("pointer")

    def levels(self) -> list[int]:
        """The buttons' pins that read low, and those that read high, as two bit masks."""
        masks = [0, 0]
        for switch in self._board.buttons.values():
            level = self._pins.level(switch.pin)
            if level is not None:  # A floating pin is left out, so reading it still fails.
                masks[level] |= 1 << switch.pin
        return masks

    def faults_changed(self) -> None:
        for name in BUTTONS:
            self._settle(name)
        if "glitch" in self._faults and not self._is_glitching:
            self._glitch()

    def _glitch(self) -> None:
        self._is_glitching = "glitch" in self._faults
        if self._is_glitching:
            name = self._chance.choice(BUTTONS)
            self._set_contact(name, name not in self.down)
            self._clock.after(self._chance.randint(1, 8), lambda: self._settle(name))
            self._clock.after(self._chance.randint(100, 500), self._glitch)

    def _settle(self, name: str) -> None:
        self._set_contact(name, name in self.down)

    def _set_contact(self, name: str, is_closed: bool) -> None:
        if is_closed or f"stuck-{name}" in self._faults:
            self._closed.add(name)
        else:
            self._closed.discard(name)
        self._drive_pins()

    def _drive_pins(self) -> None:
        if self._board.has_touch:
            labels = (self._label(name) for name in BUTTONS if name in self._closed)
            self.touch.put_finger(self.finger or next(labels, None))
            return
        switches = self._board.buttons
        is_pressing_both = "center" in self._closed and "center" not in switches
        for name, switch in switches.items():
            if name in self._closed or is_pressing_both:
                self._pins.drive(switch.pin, switch.closes_to)
            else:
                self._pins.drive(switch.pin, 1 - switch.closes_to if switch.has_resistor else None)

    def _label(self, name: str) -> Point:
        """Where a player would touch for this button: the labels run down the right-hand edge."""
        width, height = self._board.glass.size
        return width * 15 // 16, height * (5 + 6 * BUTTONS.index(name)) // 20
