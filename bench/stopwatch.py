"""Times the firmware's own work on real MicroPython, leaving out the time spent in the shim."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple
from unittest import mock

from bench.esp32_model import slowdown
from sim import runtimes
from sim.device import Device

# Runs in the firmware's process. On a board, a pin or SPI write is one C call that makes no
# garbage, so here those are only counted: the panel's model gets no picture.
_PROBE = """
shim = sys.modules['time']
plain_call, plain_write = shim.call, shim.Remote.write
spent, since, sent, first, last = 0, ticks_us(), 0, None, [0, 0]
def call(*arguments, **options):
    global spent, since, sent, first
    spent += ticks_us() - since
    if arguments[1] == 'idle':
        sys.stdout.write('wake %d %d %d %d %d %d\\n' % (
            (first or (0, 0)) + tuple(last) + (spent, sent)))
        spent = sent = last[0] = last[1] = 0
        first = None
    before = spent
    try:
        return plain_call(*arguments, **options)
    finally:
        spent, since = before, ticks_us()
def value(pin, level=None):
    if level is None:
        return call(pin.name, 'value')
def write(part, data):
    global spent, since, sent, first
    if part.name == 'spi':
        sent += len(data)
        if type(data) is memoryview:
            last[0], last[1] = spent + ticks_us() - since, sent
            first = first or tuple(last)
        return
    spent += ticks_us() - since
    plain_write(part, data)
    since = ticks_us()
shim.call, shim.Remote.value, shim.Remote.write = call, value, write
"""


class Wake(NamedTuple):
    """Modelled milliseconds since the firmware woke. The first two are 0 if it drew nothing."""

    first_pixel: float
    last_pixel: float
    idle_again: float


@contextmanager
def probed() -> Iterator[None]:
    """Devices that boot inside this block carry the probe."""
    plain = runtimes.play_command

    def command(runtime: str, heap: int | None, port: int, token: str) -> list[str]:
        *start, code = plain(runtime, heap, port, token)
        code = code.replace("del start; ", f"del start\n{_PROBE}\n")
        return [*start, "from time import ticks_us; " + code]

    with mock.patch.object(runtimes, "play_command", command):
        yield


def wakes(device: Device) -> list[Wake]:
    """One for each time that the firmware has run, from power-on."""

    def modelled(us: str, size: str) -> float:
        return int(us) * slowdown() / 1000 + 8000 * int(size) / device.hardware.spi.hertz

    rows = re.findall(r"wake" + r" (\d+)" * 6, device.output())
    return [Wake(*map(modelled, row[::2], row[1::2])) for row in rows]
