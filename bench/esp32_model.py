"""Models an ESP32's time from the desktop's. Nothing here was measured on a board.

Pystone is not on PyPI in a form that installs, so a short loop stands in for it. The two were timed
side by side once, on MicroPython 1.29, to find how many pystones one pass of the loop is worth.
"""

import statistics
import subprocess
from functools import cache

from sim.runtimes import micropython_executable

ESP32_PYSTONES = 1800  # A second, as published for a real board.
FLASH_READ_US = 100
INTERPRETER_START_MS = 600  # From power-on to boot.py.

_PYSTONES_A_PASS = 0.058
_LOOP = """
import ffi
cpu_us = ffi.open(None).func("l", "clock", "")
class Record:
    def step(self, number):
        self.total = (self.total + number) % 97
        return [self.total, number]
def passes(count):
    record = Record()
    record.total = 0
    started = cpu_us()
    for number in range(count):
        if record.step(number)[0] > 50:
            record.total -= 1
    return count * 1e6 / (cpu_us() - started)
print(*(passes(20000) for _ in range(12)))
"""


def passes_a_second() -> float:
    """Of CPU time, and a median, as the firmware's timings are."""
    runs = (subprocess.check_output([micropython_executable(), "-c", _LOOP]) for _ in range(5))
    return statistics.median(float(speed) for run in runs for speed in run.split())


@cache
def slowdown() -> float:
    """How many times longer an ESP32 takes than this desktop's MicroPython."""
    return passes_a_second() * _PYSTONES_A_PASS / ESP32_PYSTONES
