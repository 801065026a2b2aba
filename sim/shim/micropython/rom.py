"""Has the rest of the shim run from outside the heap, as a board's own modules run from flash."""

import os
import sys

import vfs

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

MOUNT = "/rom"
_IMAGE = "/lib/shim.romfs"


def _mount() -> None:
    ffi: Any = __import__("ffi")
    size = os.stat(_IMAGE)[6]
    address = ffi.open(None).func("p", "malloc", "L")(size)
    image = __import__("uctypes").bytearray_at(address, size)
    with open(_IMAGE, "rb") as file:
        file.readinto(image)
    vfs.mount(vfs.VfsRom(image), MOUNT)  # type: ignore[attr-defined]
    for package in "sim.shim", "sim.shim.micropython":  # The image holds both, in one folder.
        sys.modules[package].__path__ = MOUNT  # type: ignore[assignment]


try:
    _mount()
except (ImportError, AttributeError):
    pass  # On a build without `ffi` or ROMFS, the shim takes some of the heap.
