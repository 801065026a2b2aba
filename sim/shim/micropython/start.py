"""Prepares real MicroPython to run the firmware."""

import gc
import os
import socket
import ssl
import sys

import vfs

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_IPPROTO_TCP = 6
_TCP_NODELAY = 1


def connect(port: int, token: str) -> "dict[str, Any]":
    """Swap in the stand-ins. `asyncio` must not have been imported yet."""
    from sim.shim import host, link
    from sim.shim.micropython import select, tasks

    link.stream = stream = socket.socket()
    stream.connect(socket.getaddrinfo("127.0.0.1", port)[0][-1])
    stream.setsockopt(_IPPROTO_TCP, _TCP_NODELAY, 1)
    stream.write(token.encode())
    wrap_socket = ssl.SSLContext.wrap_socket

    def wrap_and_freeze(*arguments: "Any", **options: "Any") -> "Any":
        link.call("internet.handshake")
        return wrap_socket(*arguments, **options)

    def measure_heap() -> None:
        gc.collect()
        link.tell("cpu.report_heap", gc.mem_alloc())

    ssl.SSLContext.wrap_socket = wrap_and_freeze  # type: ignore[method-assign]
    link.handlers["measure heap"] = measure_heap
    sys.modules.update(select=select, _asyncio=tasks)
    return host.install()


def play(port: int, token: str) -> None:
    from sim.shim import host

    boot = connect(port, token)
    if boot["games"]:
        vfs.mount(vfs.VfsPosix(boot["games"]), "/more")
        sys.path.append("/more")
    if boot["littlefs"]:
        from sim.shim.micropython import littlefs

        littlefs.mount("/flash")
        os.chdir("/flash")
        littlefs.copy_config()
    del boot
    host.run_entry_files("/lib")
