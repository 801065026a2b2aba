"""Converts between the bytes of a board's heap and those of the interpreter that stands in for it.

A board is a 32-bit machine. On a 64-bit desktop, pointers and heap blocks are twice the size, while
bytecode and text stay as they are. The ratio below is a model, from running the same firmware on
both builds of MicroPython.
"""

import subprocess
from functools import cache

from sim.hardware.memory import RADIO_BYTES
from sim.runtimes import micropython_executable

# A board has no shim. It is given this much more heap, and pads itself out to take all of that.
SHIM_BYTES = 32_768

_RATIO_ON_64_BITS = 1.45
_POINTERS_IN_A_BLOCK = 4
_TABLE_BITS_FOR_A_BLOCK = 3


def to_desktop(board_bytes: int) -> int:
    """The size of heap in which the firmware has this much room beside the radio.

    A board's bytes are what is left beside the collector's tables, so those are added.
    """
    room = (board_bytes + RADIO_BYTES) * _ratio() + SHIM_BYTES
    bits_in_a_block = 8 * _POINTERS_IN_A_BLOCK * _pointer_bytes()
    return round(room * (1 + _TABLE_BITS_FOR_A_BLOCK / bits_in_a_block))


def to_board(desktop_bytes: int) -> int:
    """The firmware's share of what is in the heap."""
    return in_board_bytes(desktop_bytes - SHIM_BYTES)


def in_board_bytes(desktop_bytes: int) -> int:
    return round(desktop_bytes / _ratio())


def for_shim() -> dict[str, int]:
    """What the shim needs to make the same conversions."""
    return {"shim_bytes": SHIM_BYTES, "heap_percent": round(100 * _ratio())}


def _ratio() -> float:
    return _RATIO_ON_64_BITS if _pointer_bytes() == 8 else 1


@cache
def _pointer_bytes() -> int:
    code = "import struct; print(struct.calcsize('P'))"
    return int(subprocess.check_output([micropython_executable(), "-c", code]))
