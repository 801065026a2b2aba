"""What a game can be told. A key typed on the serial console arrives as that one character."""

TOP = "top"
CENTER = "center"
BOTTOM = "bottom"
HOLD_TOP = "hold top"
HOLD_CENTER = "hold center"
HOLD_BOTTOM = "hold bottom"
RELEASE = "release"  # A held button was let go.
BACKSPACE = "backspace"  # That key, or Delete.
CHIP = "chip "  # A touch on a chip in a tray. The chip's worth follows, in hundredths.
DRAG = "drag"  # A finger has moved, on a target that can be dragged.
DROP = "drop"  # It has been lifted from that target.
TIMEOUT = "timeout"  # The time given to `ask` or `pause` has passed.
REFRESH = "refresh"  # No input, but something may have changed, such as the shoe.
IDLE = "idle"  # From Battery saver. The shell answers it, so no game ever sees it.

TAPS = (TOP, CENTER, BOTTOM)
HOLDS = (HOLD_TOP, HOLD_CENTER, HOLD_BOTTOM)


def direction(event: str) -> int:
    """Which way an input moves through a list: -1 for TOP, 1 for BOTTOM, and otherwise 0."""
    if event == TOP:
        return -1
    return 1 if event == BOTTOM else 0
