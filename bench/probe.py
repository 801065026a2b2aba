"""Runs on MicroPython, in the firmware's process, and counts what each waking costs.

It keeps the process's CPU time, so that a busy desktop does not slow the figures. The clock stops
while the shim talks to the simulator. Writes to pins and SPI are only counted, since on a board
each is one call into C, so the panel's model gets no picture. `bench.stopwatch` reads the counts.
"""

import builtins
import sys

from sim.shim import files, link
from sim.shim.micropython.littlefs import Chip, _copy

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    IMAGE = ""  # The flash image's path, which whoever runs this file supplies.
    TOUCH_SELECT = ""  # So does the name of this pin, whose writes the touch model must see.

_RAMWR = 0x2C
_TRIALS = 2000

cpu_us = __import__("ffi").open(None).func("l", "clock", "")
plain_exchange, plain_import = link._exchange, builtins.__import__
plain_print, plain_write = files.print_line, link.Remote.write

# All of these count from the moment when the firmware last woke.
started_us = stopped_us = clock_readings = reads = spi_bytes = blocked_ms = modules = 0
first_pixel: "Any" = None
last_pixel = [0] * 5
last_before_saving: "Any" = None
is_sending_pixels = False


def note(counts: "list[int]") -> "list[int]":
    """Fills a list that exists already, since garbage would bring on collections."""
    global clock_readings
    clock_readings += 1
    counts[0] = cpu_us() - started_us - stopped_us
    counts[1], counts[2] = clock_readings, reads
    counts[3], counts[4] = spi_bytes, blocked_ms
    return counts


def exchange(name: str, member: str, arguments: "Any", options: "Any") -> "Any":
    global stopped_us, clock_readings, blocked_ms, last_before_saving
    if member == "idle":
        return idle(arguments)
    if name == "flash" and first_pixel and not last_before_saving:
        last_before_saving = tuple(last_pixel)
    before_us, before_ms = cpu_us(), link.now
    try:
        return plain_exchange(name, member, arguments, options)
    finally:
        blocked_ms += link.now - before_ms
        clock_readings += 1
        stopped_us += cpu_us() - before_us


def idle(arguments: "Any") -> "Any":
    global started_us, stopped_us, clock_readings, reads, spi_bytes, blocked_ms, modules
    global first_pixel, last_before_saving
    counts = note([0] * 5), first_pixel, last_before_saving, last_pixel, modules, overheads_us
    plain_exchange("stopwatch", "lap", counts, {})
    answer = plain_exchange("cpu", "idle", arguments, {})
    stopped_us = clock_readings = reads = spi_bytes = blocked_ms = modules = 0
    first_pixel = last_before_saving = None
    started_us = cpu_us()
    return answer


def print_line(*values: object, end: str = "\n", file: object = None) -> None:
    global stopped_us, clock_readings
    before_us = cpu_us()
    plain_print(*values, end=end)
    clock_readings += 1
    stopped_us += cpu_us() - before_us


def pin_value(pin: "Any", level: "int | None" = None) -> "Any":
    if level is None:
        return link.call(pin.name, "value")
    return link.call(pin.name, "value", level) if pin.name == TOUCH_SELECT else None


def write(part: "Any", data: "Any") -> "Any":
    global spi_bytes, is_sending_pixels, first_pixel
    if part.name != "spi":
        return plain_write(part, data)
    spi_bytes += len(data)
    if len(data) == 1:
        is_sending_pixels = data[0] == _RAMWR
    elif is_sending_pixels:
        note(last_pixel)
        first_pixel = first_pixel or tuple(last_pixel)
    return None


def read_blocks(chip: Chip, block: int, into: bytearray, offset: int = 0) -> None:
    global reads
    reads += 1
    _copy(into, chip._address + block * 4096 + offset, len(into))


def count_import(
    name: str, scope: "Any" = None, local: "Any" = None, names: "Any" = (), level: int = 0
) -> "Any":
    global modules
    others = len(sys.modules) - modules
    module = plain_import(name, scope, local, names, level)
    modules = len(sys.modules) - others
    return module


def cost_us(function: "Callable[..., object]", *arguments: object) -> float:
    """The quickest of several trials, as anything slower was disturbed."""
    trials = []
    for _ in range(5):
        before = cpu_us()
        for _ in range(_TRIALS):
            function(*arguments)
        trials.append(cpu_us() - before)
    return float(min(trials) / _TRIALS)


# What one reading of the clock and one read of the flash cost here. Neither is the firmware's time.
overheads_us = (
    cost_us(cpu_us) - cost_us(int),
    cost_us(read_blocks, Chip(IMAGE), 0, bytearray(32), 0) - cost_us(int),
)
reads = 0

link._exchange = exchange
link._Pin.value = pin_value  # type: ignore
link.Remote.write = write  # type: ignore
files.print_line = print_line
Chip.readblocks = read_blocks  # type: ignore
builtins.__import__ = count_import  # type: ignore
started_us = cpu_us()
