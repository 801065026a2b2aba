"""Finds the smallest heap in which something still works."""

from collections.abc import Callable

from sim.errors import SimulatorError


def smallest(run_within: Callable[[int], None], too_small: int, enough: int, step: int) -> int:
    """By halving, to `step` bytes. Raises SimulatorError if `enough` is not enough."""
    run_within(enough)
    while enough - too_small > step:
        middle = (too_small + enough) // 2 // step * step
        try:
            run_within(middle)
        except SimulatorError:
            too_small = middle
        else:
            enough = middle
    return enough
