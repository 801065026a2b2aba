"""Real littlefs, on the simulator's model of a flash chip."""

import vfs

from sim.shim import files, link

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_AHEAD = 512
_BLOCK = 4096


class _Chip:
    """littlefs reads 32 bytes at a time, thousands of times a save, so this reads ahead."""

    def __init__(self) -> None:
        self._ahead = memoryview(bytearray(_AHEAD))
        self._start = -1

    def readblocks(self, block: int, into: bytearray, offset: int = 0) -> None:
        within = offset % _AHEAD
        if within + len(into) > _AHEAD:
            link.call("flash", "readblocks", block, into, offset)
            return
        if self._start != block * _BLOCK + offset - within:
            link.call("flash", "readblocks", block, self._ahead, offset - within)
            self._start = block * _BLOCK + offset - within
        into[:] = self._ahead[within : within + len(into)]

    def writeblocks(self, block: int, data: bytes, offset: int = 0) -> None:
        self._start = -1
        link.call("flash", "writeblocks", block, data, offset)

    def ioctl(self, request: int, block: int) -> "Any":
        self._start = -1
        return link.call("flash", "ioctl", request, block)


def mount(path: str) -> None:
    """Like a board, formats only a blank chip: a damaged file system is an error."""
    chip: Any = link.Remote("flash")
    if chip.start_formatting():
        vfs.VfsLfs2.mkfs(chip)
        chip.end_formatting()
    vfs.mount(vfs.VfsLfs2(_Chip()), path)  # type: ignore[abstract, arg-type]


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
