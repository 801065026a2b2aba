"""Prepares real MicroPython to run the firmware, and then unloads itself."""

import os
import socket
import sys

import vfs

from sim.shim import host, link
from sim.shim.micropython import resident, rom, waiting

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_IPPROTO_TCP = 6
_TCP_NODELAY = 1


def connect(port: int, token: str) -> "dict[str, Any]":
    """Swap in the stand-ins. `asyncio` must not have been imported yet."""
    link.stream = stream = socket.socket()
    stream.connect(socket.getaddrinfo("127.0.0.1", port)[0][-1])
    stream.setsockopt(_IPPROTO_TCP, _TCP_NODELAY, 1)
    stream.write(token.encode())
    link.handlers["measure heap"] = resident.measure_heap
    sys.modules["select"] = waiting
    __import__("asyncio").core.ticks = waiting.asyncio_ticks
    return host.install()


def play(port: int, token: str) -> None:
    boot = connect(port, token)
    if boot["games"]:
        vfs.mount(vfs.VfsPosix(boot["games"]), "/more")  # type: ignore[attr-defined]
        sys.path.append("/more")
    if boot["image"]:
        from sim.shim.micropython import littlefs

        littlefs.mount(boot["image"], "/flash")
        os.chdir("/flash")
        littlefs.copy_config()
    unload_shim_modules()


def unload_shim_modules() -> None:
    """What the firmware imports stays, under the names that it knows."""
    if rom.MOUNT[1:] in os.listdir("/"):
        vfs.umount(rom.MOUNT)
    for name in tuple(sys.modules):
        if name == "sim" or name.startswith("sim."):
            del sys.modules[name]
