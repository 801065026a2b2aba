"""Finds out what a chip's flash holds, by reading a few bytes of it."""

import struct
from collections.abc import Callable
from typing import NamedTuple

from sim import flash_layout as layout
from sim.flash_layout import SECTOR, TABLE_AT, Partition

_TABLE_BYTES = 0xC00
# The start of littlefs's superblock: its name, the size of a block, and how many there are.
_SUPERBLOCK = struct.Struct("<8x8s8xII")
_FAT_SIGNATURE_AT, _FAT_SIGNATURE = 510, b"\x55\xaa"

Read = Callable[[int, int], bytes]  # It takes an address and a length.


class Survey(NamedTuple):
    has_program: bool  # One that the chip would start.
    files: Partition | None  # A file system, in the place where MicroPython would look for one.


def survey(read: Read, chip: str, flash_size: int) -> Survey:
    partitions = layout.read_table(read(TABLE_AT, _TABLE_BYTES))

    def can_start(address: int | None) -> bool:
        if address is None or address >= flash_size:
            return False
        header = layout.header_of(read(address, layout.HEADER.size))
        return header is not None and header.flash_size <= flash_size

    starts = layout.CHIPS[chip].boot_loader_at, layout.program_start(partitions)
    place = layout.files_partition(partitions, flash_size)
    return Survey(all(map(can_start, starts)), _file_system_in(place, read, flash_size))


def _file_system_in(place: Partition, read: Read, flash_size: int) -> Partition | None:
    """With the size that it was made in, which may not be the size that the table now gives it."""
    if place.start + 2 * SECTOR > flash_size:
        return None
    for block in place.start, place.start + SECTOR:  # The superblock may be in either.
        name, block_size, blocks = _SUPERBLOCK.unpack(read(block, _SUPERBLOCK.size))
        if name == b"littlefs" and place.start + block_size * blocks <= flash_size:
            return place._replace(size=block_size * blocks)
    is_fat = read(place.start, 512)[_FAT_SIGNATURE_AT:] == _FAT_SIGNATURE
    return place if is_fat else None
