"""An image that has the form of MicroPython's and none of its code, for the virtual board alone."""

import functools
import hashlib
import operator

from sim import flash_layout as layout
from sim.flash_layout import BLANK, DATA, MEGABYTE, PROGRAM, Partition

_PROGRAM_AT = 0x10000
_STOCK_TABLE = (
    Partition(DATA, 2, 0x9000, 0x6000, "nvs"),
    Partition(DATA, 1, 0xF000, 0x1000, "phy_init"),
    Partition(PROGRAM, 0, _PROGRAM_AT, layout.FILES_AT - _PROGRAM_AT, "factory"),
)
_SEGMENT_ADDRESS = 0x3FFB0000
_CHECKSUM_SEED = 0xEF


def stand_in_image(
    chip: str, version: str = "1.29.0", flash_size: int = 4 * MEGABYTE, code: bytes = b""
) -> bytes:
    """Like a file from micropython.org, it is to be written where the boot loader goes."""
    flash = BLANK * layout.CHIPS[chip].boot_loader_at + _program(chip, flash_size, b"boot")
    flash = flash.ljust(layout.TABLE_AT, BLANK) + layout.write_table(_STOCK_TABLE)
    banner = f"MicroPython v{version} on Punto's virtual board".encode()
    flash = flash.ljust(_PROGRAM_AT, BLANK) + _program(chip, flash_size, banner + code)
    return flash[layout.CHIPS[chip].boot_loader_at :]


def _program(chip: str, flash_size: int, content: bytes) -> bytes:
    size_code = (flash_size // MEGABYTE).bit_length() - 1
    content += bytes(-len(content) % 4)
    program = layout.HEADER.pack(
        layout.HEADER_MAGIC, 1, size_code << 4, layout.CHIPS[chip].number, True
    )
    program += layout.SEGMENT.pack(_SEGMENT_ADDRESS, len(content)) + content
    program += bytes(15 - len(program) % 16)
    program += bytes([functools.reduce(operator.xor, content, _CHECKSUM_SEED)])
    return program + hashlib.sha256(program).digest()
