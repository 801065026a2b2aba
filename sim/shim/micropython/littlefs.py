"""Real littlefs, on the simulator's model of a flash chip."""

import vfs

from sim.shim import files, link

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def mount(path: str) -> None:
    """Like a board, formats only a blank chip: a damaged file system is an error."""
    chip: Any = link.Remote("flash")
    if chip.start_formatting():
        vfs.VfsLfs2.mkfs(chip)
        chip.end_formatting()
    vfs.mount(vfs.VfsLfs2(chip), path)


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
