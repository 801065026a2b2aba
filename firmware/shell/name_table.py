"""Makes room for all the names that the games and the menu will load.

MicroPython keeps every name that it meets in a table, which grows by doubling. The step that comes
at 1,260 names takes 9 KB in one piece. Punto always gets that far, and once a game has run for a
while the heap has no such gap left. So the step is taken at start-up, while the heap is whole.
"""

import gc
import sys

from micropython import const

_STEP_BYTES = const(8000)  # Nothing else here allocates as much.
_NAMES_IN_LAST_STEP = const(640)
_NAMES_AT_A_TIME = const(16)


def grow() -> None:
    """Make up names until the table doubles. Call it when the shell has been loaded."""
    gc.collect()
    gc.disable()  # A collection would hide the step.
    for first in range(0, _NAMES_IN_LAST_STEP, _NAMES_AT_A_TIME):
        before = gc.mem_alloc()
        for number in range(first, first + _NAMES_AT_A_TIME):
            hasattr(sys, str(number))  # Looking a name up is enough to put it in the table.
        if gc.mem_alloc() - before > _STEP_BYTES:
            break
    gc.enable()
