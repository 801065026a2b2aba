"""All of the shim that stays in the heap while the firmware runs."""

import gc

# Imported so that they are linked into this one module.
from sim.shim import files, link, ticks  # noqa: F401
from sim.shim.micropython import waiting  # noqa: F401


def measure_heap() -> None:
    gc.collect()
    link.call("cpu", "report_heap", gc.mem_alloc())
