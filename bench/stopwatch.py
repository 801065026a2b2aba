"""Times the firmware's own work on real MicroPython, leaving out the time spent in the shim."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from unittest import mock

from sim import runtimes
from sim.device import Device

# Runs in the firmware's process. After each wake it prints the microseconds up to the first pixels
# sent, and at each idle, the total so far.
_PROBE = """
shim = sys.modules['time']
clock = [0, ticks_us(), 0]  # Busy time, when the shim was last left, and busy time at the wake.
def untimed(inner):
    def outer(*arguments, **options):
        clock[0] += ticks_us() - clock[1]
        if arguments[1:2] == ('idle',):
            sys.stdout.write('idle %d\\n' % clock[0])
            clock[2] = clock[0]
        elif clock[2] >= 0 and arguments[1:] and isinstance(arguments[1], memoryview) \\
                and arguments[0].name == 'spi':
            sys.stdout.write('pixels %d %d\\n' % (clock[0] - clock[2], len(arguments[1])))
            clock[2] = -1
        clock[1] = ticks_us()
        busy = clock[0]
        try:
            return inner(*arguments, **options)
        finally:
            clock[0], clock[1] = busy, ticks_us()
    return outer
shim.call = untimed(shim.call)
shim.Remote.value, shim.Remote.write = untimed(shim.Remote.value), untimed(shim.Remote.write)
"""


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


def first_pixels(device: Device) -> list[tuple[int, int]]:
    """For each wake that drew: the microseconds before its first pixels, and their bytes."""
    return [(int(us), int(size)) for us, size in re.findall(r"pixels (\d+) (\d+)", device.output())]


def busy_us(device: Device) -> int:
    return int(re.findall(r"idle (\d+)", device.output())[-1])
