"""Real littlefs, on the simulator's model of a flash chip."""

import vfs

from sim.shim import link

_BLOCK_COUNT = 4
_BLOCK_SIZE = 5
_ERASE = 6


class Chip:
    def readblocks(self, block: int, buffer: bytearray, offset: int = 0) -> None:
        link.call("flash.read", block, offset, len(buffer), into=buffer)

    def writeblocks(self, block: int, buffer: bytes, offset: int = 0) -> None:
        link.call("flash.program", block, offset, data=buffer)

    def ioctl(self, request: int, block: int) -> int:
        if request in (_BLOCK_COUNT, _BLOCK_SIZE):
            return int(link.call("flash.geometry")[request - _BLOCK_COUNT])
        if request == _ERASE:
            link.call("flash.erase", block)
        return 0


def mount(path: str) -> None:
    """Like a board, formats only a blank chip: a damaged file system is an error."""
    if link.call("flash.start_formatting"):
        vfs.VfsLfs2.mkfs(Chip())  # type: ignore[arg-type]
        link.call("flash.end_formatting")
    vfs.mount(vfs.VfsLfs2(Chip()), path)  # type: ignore[arg-type]


def copy_config() -> None:
    """The user edits the file in the flash folder, so the image follows that."""
    from sim.shim.os import _open

    wanted = bytearray(link.call("flash.config_size"))
    link.call("flash.config", into=wanted)
    try:
        with _open("config.json", "rb") as file:
            present = file.read()
    except OSError:
        present = b""
    if present != wanted:
        with _open("config.json", "wb") as file:
            file.write(wanted)
