"""The one exception that the simulator's users need to catch."""


class SimulatorError(Exception):
    """The run cannot go on. The message says why, in the user's terms."""
