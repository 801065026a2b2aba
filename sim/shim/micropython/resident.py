"""All of the shim that stays in the heap while the firmware runs."""

import gc

from sim.shim import files, link, ticks
from sim.shim.micropython import waiting

PARTS = files, ticks, waiting  # Named, so that they are linked into this one module.


def measure_heap() -> None:
    gc.collect()
    link.call("cpu", "report_heap", gc.mem_alloc())
