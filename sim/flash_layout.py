"""How an ESP32's flash is laid out. `punto flash` and the virtual board both read it with this.

The boot loader comes first, then a table of partitions, then the program, and then the files. The
boot loader and the program are in the same format: a header, some segments and a SHA-256.
"""

import hashlib
import re
import struct
from collections.abc import Sequence
from typing import NamedTuple

SECTOR = 0x1000
MEGABYTE = 0x100000
BLANK = b"\xff"  # What erased flash reads as.
TABLE_AT = 0x8000
FILES_AT = 0x200000  # Where the files begin under MicroPython's stock images.

PROGRAM, DATA = 0, 1  # The kinds of partition.

# The magic number, the count of segments, the flash's size, the chip, and whether a hash follows.
HEADER = struct.Struct("<BBxB8xH9xB")
HEADER_MAGIC = 0xE9
SEGMENT = struct.Struct("<II")  # Its address in memory, and its length.

_ROW = struct.Struct("<2sBBII16sI")
_ROW_MAGIC = b"\xaa\x50"
_MD5_ROW = b"\xeb\xeb" + BLANK * 14
_FAT_SUBTYPE = 0x81  # MicroPython gives its partition this subtype, even for littlefs.
_FILES_LABELS = ("vfs", "ffat")


class Chip(NamedTuple):
    number: int  # What a header calls it.
    boot_loader_at: int


CHIPS = {
    "esp32": Chip(0, 0x1000),
    "esp32s2": Chip(2, 0x1000),
    "esp32c3": Chip(5, 0),
    "esp32s3": Chip(9, 0),
}


class Header(NamedTuple):
    chip: str  # "" for a chip that Punto does not run on.
    flash_size: int  # The program refuses to start on a smaller flash.


class Partition(NamedTuple):
    kind: int
    subtype: int
    start: int
    size: int
    label: str
    flags: int = 0


def header_of(program: bytes) -> Header | None:
    """None if these bytes are not the start of a program or a boot loader."""
    if len(program) < HEADER.size or program[0] != HEADER_MAGIC:
        return None
    _, _, size_and_speed, number, _ = HEADER.unpack_from(program)
    chip = next((name for name, chip in CHIPS.items() if chip.number == number), "")
    return Header(chip, MEGABYTE << (size_and_speed >> 4))


def is_whole(program: bytes) -> bool:
    """Whether a program or a boot loader is all there, and undamaged. More bytes may follow it."""
    if not header_of(program):
        return False
    _, segments, _, _, has_hash = HEADER.unpack_from(program)
    end = HEADER.size
    for _ in range(segments):
        if end + SEGMENT.size > len(program):
            return False
        end += SEGMENT.size + SEGMENT.unpack_from(program, end)[1]
    end += 16 - end % 16  # Padding, whose last byte is a checksum.
    if not has_hash:
        return end <= len(program)
    return program[end : end + 32] == hashlib.sha256(program[:end]).digest()


def micropython_version(program: bytes) -> tuple[int, ...] | None:
    """Read from the text of the REPL's banner. None if the program is not MicroPython."""
    banner = re.search(rb"MicroPython v(\d{1,3})\.(\d{1,3})(?:\.(\d{1,3}))?", program)
    return tuple(int(number or 0) for number in banner.groups()) if banner else None


def read_table(sector: bytes) -> list[Partition]:
    """No partitions if the table is missing or damaged."""
    partitions: list[Partition] = []
    for at in range(0, len(sector) - _ROW.size + 1, _ROW.size):
        magic, kind, subtype, start, size, label, flags = _ROW.unpack_from(sector, at)
        if magic != _ROW_MAGIC:
            last_row = sector[at : at + _ROW.size]
            return partitions if last_row in (_md5_row(sector[:at]), BLANK * _ROW.size) else []
        name = label.rstrip(b"\0").decode("latin-1")
        partitions.append(Partition(kind, subtype, start, size, name, flags))
    return []


def write_table(partitions: Sequence[Partition]) -> bytes:
    rows = b"".join(
        _ROW.pack(_ROW_MAGIC, kind, subtype, start, size, label.encode("latin-1"), flags)
        for kind, subtype, start, size, label, flags in partitions
    )
    return (rows + _md5_row(rows)).ljust(SECTOR, BLANK)


def program_start(partitions: Sequence[Partition]) -> int | None:
    return next((each.start for each in partitions if each.kind == PROGRAM), None)


def files_partition(partitions: Sequence[Partition], flash_size: int) -> Partition:
    """Where MicroPython keeps its files. Unless the table says, that is the rest of the flash."""
    for partition in partitions:
        if partition.label in _FILES_LABELS:
            return partition
    start = max((each.start + each.size for each in partitions), default=FILES_AT)
    return Partition(DATA, _FAT_SUBTYPE, start, max(flash_size - start, 0), "vfs")


def _md5_row(rows: bytes) -> bytes:
    return _MD5_ROW + hashlib.md5(rows, usedforsecurity=False).digest()
