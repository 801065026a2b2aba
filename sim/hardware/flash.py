"""The flash: a folder of real files, or a chip's raw blocks for littlefs to run on."""

import errno
import mmap
import random
from pathlib import Path

from sim.errors import SimulatorError
from sim.hardware.clock import Clock
from sim.hardware.errors import Restart

FAULTS = {
    "flash-full": "There is no room for any file",
    "flash-read-only": "No file can be written",
    "crash": "The next save raises an exception that nothing expects",
}
BLOCK_SIZE = 4096
ERASE_MS = 45  # The interpreter is frozen meanwhile.
_COUNT, _SIZE, _ERASE = 4, 5, 6  # MicroPython's requests of a block device.
_BLOCKS = 512
_BLANK = b"\xff"


class Flash:
    def __init__(
        self,
        folder: Path,
        image: Path | None,
        clock: Clock,
        faults: set[str],
        chance: random.Random,
    ) -> None:
        self._folder = folder
        self._image = image
        self._clock = clock
        self._faults = faults
        self._chance = chance
        self._is_formatting = False
        self.files_written = 0
        self.erases = 0
        self.operations = 0
        self.cut_at: int | None = None  # The number of the operation during which the power goes.
        self.blocks = mapped(image) if image else mmap.mmap(-1, BLOCK_SIZE)
        self.block_count = len(self.blocks) // BLOCK_SIZE

    def change(self, kind: str) -> None:
        """The firmware is about to write, rename, remove or make something."""
        if "crash" in self._faults:
            self._faults.remove("crash")
            raise RuntimeError("the simulator's crash fault")
        if "flash-read-only" in self._faults:
            raise OSError(errno.EROFS, "read-only")
        # Removing is refused too, or the fault would cost a device its journal and gain it nothing.
        if "flash-full" in self._faults and kind != "rename":
            raise OSError(errno.ENOSPC, "full")
        self.files_written += kind == "write"
        if not self._image:
            if self._is_cut():
                raise Restart
            self._clock.advance(ERASE_MS * (kind == "write"))

    def start_formatting(self) -> bool:
        """A board is formatted before it leaves the maker's desk, so no cut comes meanwhile."""
        self._is_formatting = not self.blocks[: 2 * BLOCK_SIZE].strip(_BLANK)
        return self._is_formatting

    def end_formatting(self) -> None:
        self._is_formatting = False

    def writeblocks(self, block: int, data: bytes, offset: int = 0) -> None:
        """Programming can only clear bits."""
        start = block * BLOCK_SIZE + offset
        present = self.blocks[start : start + len(data)]
        programmed = int.from_bytes(present) & int.from_bytes(data)
        self._store(block, offset, programmed.to_bytes(len(data)))

    def ioctl(self, request: int, block: int) -> int:
        if request == _ERASE:
            self._store(block, 0, _BLANK * BLOCK_SIZE)
            self.erases += 1
            self._clock.advance(ERASE_MS)
        return {_COUNT: self.block_count, _SIZE: BLOCK_SIZE}.get(request, 0)

    def config(self) -> bytes:
        path = self._folder / "config.json"
        return path.read_bytes() if path.is_file() else b""

    def _store(self, block: int, offset: int, data: bytes) -> None:
        is_cut = self._is_cut()
        if is_cut:  # Torn: some of it lands, and the byte under way is anything at all.
            data = data[: self._chance.randrange(len(data))] + self._chance.randbytes(1)
        start = block * BLOCK_SIZE + offset
        self.blocks[start : start + len(data)] = data
        if is_cut:
            raise Restart

    def _is_cut(self) -> bool:
        self.operations += not self._is_formatting
        if self.operations != self.cut_at:
            return False
        self.cut_at = None
        return True


def mapped(image: Path) -> mmap.mmap:
    """Shared with the firmware's process, which reads far too often to ask each time."""
    if not image.exists():
        unfinished = image.with_suffix(".new")
        unfinished.touch(0o600)  # It will hold Wi-Fi passwords.
        unfinished.write_bytes(_BLANK * BLOCK_SIZE * _BLOCKS)
        unfinished.replace(image)
    size = image.stat().st_size
    if size % BLOCK_SIZE or size < 2 * BLOCK_SIZE:
        raise SimulatorError(f"{image} is not a flash image: delete it to start blank")
    with image.open("r+b") as file:
        return mmap.mmap(file.fileno(), 0)
