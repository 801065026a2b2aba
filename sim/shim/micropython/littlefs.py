"""Real littlefs, on the simulator's model of a flash chip."""

import sys

import vfs
from micropython import const

from sim.shim import files, link

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_BLOCK_SIZE = 4096
_FROM_END = const(2)
_PROT_READ = const(1)
_MAP_SHARED = const(1)

try:
    _libc = __import__("ffi").open(None)
    _copy = _libc.func("v", "memcpy", "ppL")
except ImportError:
    _libc = None


class Chip:
    """Changes go through the flash model. Reads are too many for that, and use its file."""

    def __init__(self, image: str) -> None:
        self._image = files.real_open(image, "rb")
        self._address = _map_into_memory(self._image)
        model = link.Remote("flash")
        self.writeblocks, self.ioctl = model.writeblocks, model.ioctl

    def readblocks(self, block: int, into: bytearray, offset: int = 0) -> None:
        start = block * _BLOCK_SIZE + offset
        if self._address:
            _copy(into, self._address + start, len(into))
        else:
            self._image.seek(start)
            self._image.readinto(into)


def _map_into_memory(image: "Any") -> int:
    """Reading from memory is many times quicker. Returns the address, or 0 if there is no `ffi`."""
    if not _libc:
        return 0
    mmap = _libc.func("p", "mmap", "pLiiil")
    return int(mmap(0, image.seek(0, _FROM_END), _PROT_READ, _MAP_SHARED, image.fileno(), 0))


class _Flashbdev:
    """The module in which an ESP32 keeps its flash's block device."""

    def __init__(self, bdev: Chip) -> None:
        self.bdev = bdev


def mount_as_root(image: str) -> bool:
    """Like a board, formats only a blank chip, and returns whether it did.

    Raises OSError if the file system is damaged.
    """
    chip: Any = Chip(image)
    is_blank: bool = link.call("flash", "start_formatting")
    if is_blank:
        vfs.VfsLfs2.mkfs(chip)
    flash = vfs.VfsLfs2(chip)  # type: ignore[abstract]
    vfs.umount("/")
    vfs.mount(flash, "/")
    sys.modules["flashbdev"] = _Flashbdev(chip)  # type: ignore[assignment]
    return is_blank


def copy_config() -> None:
    """The user edits the file in the flash folder, so the image follows that."""
    wanted = link.call("flash", "config")
    try:
        with files.real_open("config.json", "rb") as file:
            present = file.read()
    except OSError:
        present = b""
    if present != wanted:
        with files.real_open("config.json", "wb") as file:
            file.write(wanted)
