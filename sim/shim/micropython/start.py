"""Prepares real MicroPython to run the firmware, and then unloads itself."""

import gc
import os
import socket
import sys

import vfs

from sim.shim import host, link
from sim.shim.micropython import board_gc, rom, waiting

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

_IPPROTO_TCP = 6
_TCP_NODELAY = 1

_PIECE_BYTES = 1024

_padding: "list[bytes]" = []
_radio_bytes = 0  # How much of the padding stands for the radio.


def connect(port: int, token: str) -> "dict[str, Any]":
    """Swap in the stand-ins. `asyncio` must not have been imported yet."""
    link.stream = stream = socket.socket()
    stream.connect(socket.getaddrinfo("127.0.0.1", port)[0][-1])
    stream.setsockopt(_IPPROTO_TCP, _TCP_NODELAY, 1)
    stream.write(token.encode())
    link.handlers["measure heap"] = _measure_heap
    sys.modules["select"] = waiting
    before = _live_bytes()
    __import__("asyncio").core.ticks = waiting.asyncio_ticks
    asyncio_bytes = _live_bytes() - before  # A board pays for these too.
    return dict(host.install(), asyncio_bytes=asyncio_bytes)


def play(port: int, token: str) -> "Callable[[], object]":
    """Returns the function that makes the host, for after boot.py."""
    boot = connect(port, token)
    vfs.mount(vfs.VfsPosix(boot["extras"]), "/more")  # type: ignore[attr-defined]
    sys.path.append("/more")
    if boot["image"]:
        from sim.shim.micropython import littlefs

        littlefs.mount_as_root(boot["image"])
        link.call("flash", "end_formatting")
        littlefs.copy_config()
    step_aside(boot)
    return host.make_host


def _measure_heap() -> None:
    _make_way_for_radio()
    link.call("cpu", "report_heap", _live_bytes() - _radio_bytes, gc.mem_free())


def _make_way_for_radio() -> None:
    """Fill the part of the heap that a board's radio would have."""
    global _radio_bytes
    wanted = link.call("cpu", "take_for_radio") * board_gc.percent // 100
    if wanted > 0 and not _radio_bytes:
        before = _live_bytes()
        _padding.extend(bytes(_PIECE_BYTES - 1) for _ in range(wanted // _PIECE_BYTES))
        _radio_bytes = _live_bytes() - before
        board_gc.shim_bytes += _radio_bytes


def _live_bytes() -> int:
    gc.collect()
    return gc.mem_alloc()


def step_aside(boot: "dict[str, Any]") -> None:
    """Leave the firmware just the heap that it was promised, and only the modules of a board."""
    if rom.MOUNT[1:] in os.listdir("/"):
        vfs.umount(rom.MOUNT)
    for name in tuple(sys.modules):
        if name == "sim" or name.startswith("sim."):
            del sys.modules[name]
    board_gc.percent, board_gc.shim_bytes = boot["heap_percent"], boot["shim_bytes"]
    sys.modules["gc"] = board_gc
    spare = boot["shim_bytes"] + boot["asyncio_bytes"] - _live_bytes()
    _padding.append(bytes(spare))
    _make_way_for_radio()
