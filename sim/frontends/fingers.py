"""Repeats a person's presses on the simulated buttons, whose clock may lag behind the real one.

Whether a press is a tap or a hold is decided by real time. The simulated button then stays down
for as much simulated time as the firmware needs to come to the same decision.
"""

from dataclasses import dataclass

from sim.hardware.buttons import Buttons
from sim.hardware.touch import Point

Target = str | Point  # A button's name, or a place on the glass.

HOLD_S = 0.5

_TAP_MS = 45  # A touchpad's click is shorter than any debounce, so it is stretched to this.
_HOLD_MS = 560  # The firmware's half second, and its debounce.
_GAP_MS = 45
_MOVE_MS = 25  # Long enough for the firmware to see a finger where it is, before the next change.


@dataclass
class _Press:
    target: Target
    down_at: float  # Real seconds.
    up_at: float | None = None
    played_ms: int = 0
    moves_to: Point | None = None  # Where a finger has gone, until that is played.
    moved_ms: int = 0  # When the last such move was played.

    def has_rested(self) -> bool:
        return self.played_ms >= self.moved_ms + _MOVE_MS

    def is_played(self) -> bool:
        if self.up_at is None or self.moves_to or not self.has_rested():
            return False
        is_hold = self.up_at - self.down_at >= HOLD_S
        return self.played_ms >= (_HOLD_MS if is_hold else _TAP_MS)

    def ended_before(self, other: "_Press") -> bool:
        return self.up_at is not None and self.up_at <= other.down_at


class Fingers:
    def __init__(self, buttons: Buttons, may_overlap: bool = True) -> None:
        """Without `may_overlap`, as on a board with too few switches, presses take turns."""
        self._may_overlap = may_overlap
        self._buttons = buttons
        self._held: dict[Target, _Press] = {}  # By the person, now.
        self._waiting: list[_Press] = []
        self._playing: list[_Press] = []
        self._since_release_ms = _GAP_MS

    def down(self, target: Target, real_time: float) -> None:
        if target not in self._held:  # Two keys may stand for one button.
            self._held[target] = _Press(target, real_time)
            self._waiting.append(self._held[target])

    def up(self, target: Target, real_time: float) -> None:
        if target in self._held:
            self._held.pop(target).up_at = real_time

    def slide(self, target: Target, point: Point) -> None:
        """The finger that landed on `target` is now at `point`."""
        if target in self._held and not isinstance(target, str):
            self._held[target].moves_to = point

    def advance(self, simulated_ms: int) -> bool:
        """Moves the buttons that are due. Returns whether one went down."""
        self._since_release_ms += simulated_ms
        for press in self._playing.copy():
            press.played_ms += simulated_ms
            if press.moves_to and press.has_rested():
                self._buttons.touch_glass(press.moves_to)
                press.moves_to, press.moved_ms = None, press.played_ms
            if press.is_played():
                self._playing.remove(press)
                self._move(press.target, False)
                self._since_release_ms = 0
        if not (self._waiting and self._may_begin(self._waiting[0])):
            return False
        self._playing.append(self._waiting.pop(0))
        self._move(self._playing[-1].target, True)
        return True

    def _move(self, target: Target, is_down: bool) -> None:
        if isinstance(target, str):
            self._buttons.press(target, is_down)
        else:
            self._buttons.touch_glass(target if is_down else None)

    def _may_begin(self, press: _Press) -> bool:
        """Presses overlap on the board only if the person's did."""
        is_behind_another = any(
            earlier.ended_before(press) or not self._may_overlap for earlier in self._playing
        )
        return self._since_release_ms >= _GAP_MS and not is_behind_another
