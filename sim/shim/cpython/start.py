"""Prepares CPython to run the firmware."""

import os
import socket
import sys
from types import SimpleNamespace
from typing import Any, TextIO

from sim.shim import host, link
from sim.shim.cpython import asyncio, framebuf
from sim.shim.cpython.late import import_late


class _Keyboard:
    """Standard input as a MicroPython stream. Windows cannot poll a pipe, so this counts keys."""

    def __init__(self) -> None:
        self._waiting = 0
        link.handlers["key"] = self._count

    def _count(self) -> None:
        self._waiting += link.call("console", "take_count")

    def ioctl(self, _request: int, flags: int) -> int:
        return flags if self._waiting else 0

    def read(self, _size: int) -> bytes:
        self._waiting -= 1
        return os.read(0, 1)


class _Tls:
    """The firmware imports `tls` even for plain HTTP, and OpenSSL is slow to load."""

    def __getattr__(self, member: str) -> Any:
        if member.startswith("_"):
            raise AttributeError(member)
        return getattr(import_late("sim.shim.cpython.tls"), member)


def _print_exception(error: BaseException, file: TextIO = sys.stderr) -> None:
    file.write("".join(import_late("traceback").format_exception(error)))
    file.flush()


def _measure_heap() -> None:
    if "firmware.shell.shell" in sys.modules:
        link.call("cpu", "report_shell")


def play(port: int, token: str) -> None:
    connection = socket.create_connection(("127.0.0.1", port))
    connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    connection.sendall(token.encode())
    link.stream = connection.makefile("rwb", buffering=1 << 16)
    stand_ins: dict[str, Any] = {
        "asyncio": asyncio,
        "framebuf": framebuf,
        "tls": _Tls(),
        "micropython": SimpleNamespace(const=lambda value: value),
        # CPython has no heap to measure, and 0 makes Status say so.
        "gc": SimpleNamespace(
            collect=lambda: None,
            threshold=lambda amount: None,
            mem_free=lambda: 0,
            mem_alloc=lambda: 0,
        ),
        "vfs": SimpleNamespace(),  # The flash is a plain folder here, with nothing to mount.
    }
    boot = host.install()
    link.handlers["measure heap"] = _measure_heap
    sys.modules.update(stand_ins)
    vars(sys).update(stdin=SimpleNamespace(buffer=_Keyboard()), print_exception=_print_exception)
    if os.path.isdir(os.path.join(boot["extras"], "games")):
        import_late("sim.mistakes.guards").install()
    sys.path[:0] = ["", boot["extras"]]
    scope = {"__name__": "__main__", "host": host.make_host()}
    for name in "boot.py", "main.py":
        with open(os.path.join(boot["entry"], name), "rb") as file:
            exec(compile(file.read(), name, "exec"), scope)
