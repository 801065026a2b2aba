"""The virtual board's flash as esptool sees it: 2 MB for MicroPython itself, and then the files."""

from pathlib import Path

from sim import flash_layout as layout
from sim.errors import SimulatorError
from sim.flash_layout import BLANK, FILES_AT, SECTOR, TABLE_AT
from sim.hardware.flash import Flash
from sim.virtual_board.stand_in_image import stand_in_image


class WholeFlash:
    """`program_file` keeps the first 2 MB. It exists only once esptool has changed them."""

    def __init__(self, chip: str, files: Flash, program_file: Path, is_empty: bool) -> None:
        self._chip = chip
        self._boot_loader_at = layout.CHIPS[chip].boot_loader_at
        self._files = files
        self._program_file = program_file
        self._is_unsaved = False
        self.has_been_written = program_file.exists()
        # Flash chips come in powers of two, and MicroPython needs one of 4 MB at least.
        self.size = 1 << (FILES_AT + len(files.blocks) - 1).bit_length()
        if self.has_been_written:
            content = program_file.read_bytes()
            if len(content) != FILES_AT:
                raise SimulatorError(f"{program_file} is damaged: delete it to start afresh")
        else:
            content = b"" if is_empty else BLANK * self._boot_loader_at + stand_in_image(chip)
        self._program = bytearray(content.ljust(FILES_AT, BLANK))

    def read(self, start: int, length: int) -> bytes:
        in_files = slice(max(start - FILES_AT, 0), max(start + length - FILES_AT, 0))
        content = bytes(self._program[start : start + length]) + self._files.blocks[in_files]
        return content.ljust(length, BLANK)

    def erase(self, start: int, length: int) -> None:
        """Only whole sectors can be erased."""
        for sector in range(start - start % SECTOR, start + length, SECTOR):
            self._store(sector, BLANK * SECTOR)

    def write(self, start: int, data: bytes) -> None:
        """Writing can only clear bits."""
        cleared = int.from_bytes(self.read(start, len(data))) & int.from_bytes(data)
        self._store(start, cleared.to_bytes(len(data)))

    def save(self) -> None:
        if self._is_unsaved:
            unfinished = self._program_file.with_suffix(".new")
            unfinished.write_bytes(self._program)
            unfinished.replace(self._program_file)
            self._is_unsaved = False

    def micropython_version(self) -> tuple[int, ...] | None:
        """The MicroPython that would start at a reset, or None if the chip would refuse to."""
        program_at = layout.program_start(self._partitions())
        if program_at is None:
            return None
        program = bytes(self._program[program_at:])
        for part in bytes(self._program[self._boot_loader_at : TABLE_AT]), program:
            header = layout.header_of(part)
            if not header or header.chip != self._chip or header.flash_size > self.size:
                return None
            if not layout.is_whole(part):
                return None
        return layout.micropython_version(program)

    def file_blocks(self) -> int:
        """How many blocks the table of partitions gives to the file system."""
        size = layout.files_partition(self._partitions(), self.size).size
        return min(size, len(self._files.blocks)) // SECTOR

    def _partitions(self) -> list[layout.Partition]:
        return layout.read_table(self.read(TABLE_AT, SECTOR))

    def _store(self, start: int, data: bytes) -> None:
        self._is_unsaved = self.has_been_written = True
        for memory, memory_at in (self._program, 0), (self._files.blocks, FILES_AT):
            first = max(start, memory_at)
            end = min(start + len(data), memory_at + len(memory))
            if first < end:
                memory[first - memory_at : end - memory_at] = data[first - start : end - start]
