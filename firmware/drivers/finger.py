"""A finger on the glass. A host only says where it is, and this decides what that does."""

from micropython import const

from firmware.drivers.buttons import Button
from firmware.inputs import CENTER, DRAG, DROP, HOLD_CENTER, RELEASE

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from firmware.drivers.buttons import Buttons, Point, Target

_SLACK = const(6)  # A finger may roll this many pixels past its target's edge.


class Finger(Button):
    """It is a button whose tap and hold are those of the target that it lands on."""

    def __init__(self, buttons: "Buttons", point: "Point | None") -> None:
        """A finger that is on the glass already gives no input."""
        super().__init__(point is not None, CENTER, "")
        self.point = point  # Where it is, or None while it is lifted.
        self.target: Target | None = None  # What it is pressing.
        self.dragged = 0, 0  # How far it has moved since it landed, to the right and down.
        self._buttons = buttons
        self._landed_at = 0, 0
        self._targets_seen: tuple[Target, ...] = ()

    def follow(self, elapsed_ms: int) -> bool:
        """Take one sample. Returns whether it needs another."""
        buttons, point, was_down = self._buttons, self.point, self.is_down
        if point and not was_down:
            self._aim(point)
        event, target = self.sample(point is not None, elapsed_ms), self.target
        if event:
            # A tap carries its target, so that it can be dropped if that has left the screen.
            buttons.put(target if target and event == self.tap != DROP else event)
        if point and target and was_down:
            self._move(point, target)
        if self.is_down != was_down and target:
            buttons.wake.set()  # So that the target shows whether it is pressed.
        return self.needs_watching() or bool(self.target and self.on_release == self.tap)

    def pressed(self) -> "Target | None":
        """The target that should look pressed. One that is dragged shows that in its own way."""
        is_pressing = self.is_down and self.tap != DROP and self.target in self._buttons.targets
        return self.target if is_pressing else None

    def _aim(self, point: "Point") -> None:
        """A finger that is still landing can be read wrongly, so each sample aims again."""
        if not self.reading:  # It is aimed at the screen that was showing at the first contact.
            self._targets_seen = self._buttons.targets
        self._landed_at, self.dragged = point, (0, 0)
        self.target, self.tap, self.hold = None, "", ""
        if not self._targets_seen:  # No label can be seen, so the whole glass is one button.
            self.tap, self.hold = CENTER, HOLD_CENTER
        for target in self._targets_seen:
            if _is_within(point, target, 0):
                self.target, self.tap = target, DROP if target[5] == DRAG else target[5]
                self.hold = target[6] if len(target) > 6 else ""

    def _move(self, point: "Point", target: "Target") -> None:
        if self.tap == DROP:
            dragged = point[0] - self._landed_at[0], point[1] - self._landed_at[1]
            is_new, self.dragged = dragged != self.dragged, dragged
            if is_new and DRAG not in self._buttons.queue:
                self._buttons.put(DRAG)
        elif self.on_release != RELEASE and not _is_within(point, target, _SLACK):
            self.target, self.on_release, self.hold = None, "", ""
            self._buttons.wake.set()


def _is_within(point: "Point", target: "Target", slack: int) -> bool:
    x, y = point[0] - target[0], point[1] - target[1]
    return bool(-slack <= x < target[2] + slack and -slack <= y < target[3] + slack)
