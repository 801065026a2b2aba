"""How a model ends the firmware's run. An OSError or ValueError goes to the firmware instead."""


class MisuseError(Exception):
    """The firmware did something that a board would not complain of, but would not survive."""


class Restart(Exception):  # noqa: N818
    """The power went, or the firmware reset the chip."""


class MissingNameError(AttributeError):
    """An older MicroPython lacks what the firmware has called, and the firmware is told so."""
