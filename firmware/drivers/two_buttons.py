"""For a board with only TOP and BOTTOM: both together are CENTER."""

from firmware.drivers.buttons import Buttons
from firmware.inputs import TAPS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.drivers.buttons import Target


class TwoButtons(Buttons):
    def is_pressed(self, index: int) -> bool:
        top, bottom = super().is_pressed(0), super().is_pressed(1)
        return (top, top and bottom, bottom)[index]

    def put(self, event: "str | Target") -> None:
        """This is called after each button's sample, even if that gave no input."""
        top, center, bottom = self.each
        if center.is_down:  # The two presses that make it up must not count for themselves too.
            for button in top, bottom:
                if button.on_release in TAPS:
                    button.on_release = ""
        super().put(event)
