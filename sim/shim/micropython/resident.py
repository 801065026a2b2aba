"""All of the shim that stays in the heap while the firmware runs."""

import gc

from sim.shim import files, link, ticks
from sim.shim.micropython import waiting

PARTS = files, ticks, waiting


def measure_heap() -> None:
    gc.collect()
    link.call("cpu", "report_heap", gc.mem_alloc())
