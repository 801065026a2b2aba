"""Stands in for `socket`, `ntptime` and `_thread`. Sockets are the non-blocking kind only."""

import io

from sim.shim import link

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

_POLL = 3
_CLOSE = 4

_is_in_thread = False


class socket(io.IOBase):  # noqa: N801
    """A stream as MicroPython understands one, so its own `tls` and `select` work on it."""

    def __init__(self) -> None:
        self.id = link.call("sockets.open")

    def setblocking(self, is_blocking: bool) -> None:
        if is_blocking:
            raise NotImplementedError("a blocking socket would freeze the buttons")

    def connect(self, address: "tuple[str, int]") -> None:
        link.call("sockets.connect", self.id, *address)

    def write(self, data: bytes) -> "Any":
        return link.call("sockets.send", self.id, data=data)

    def readinto(self, buffer: bytearray) -> "Any":
        return link.call("sockets.receive", self.id, len(buffer), into=buffer)

    def read(self, size: int) -> "bytes | None":
        buffer = bytearray(size)
        count = self.readinto(buffer)
        return None if count is None else bytes(memoryview(buffer)[:count])

    def close(self) -> None:
        link.tell("sockets.close", self.id)

    def ioctl(self, request: int, argument: int) -> "Any":
        if request == _POLL:
            return link.call("sockets.poll", self.id, argument)
        if request == _CLOSE:
            self.close()
            return 0
        return -1


def getaddrinfo(host: str, port: int) -> "list[tuple[object, ...]]":
    return [(2, 1, 0, "", (link.call("internet.look_up", host, _is_in_thread), port))]


def settime() -> None:
    link.call("internet.set_clock", _is_in_thread)


def stack_size(size: int) -> None:
    pass


def start_new_thread(work: "Callable[..., None]", arguments: "tuple[object, ...]") -> None:
    """The work runs in one go, but only once a look-up would have had time to end."""

    def run() -> None:
        global _is_in_thread
        del link.handlers[name]
        _is_in_thread = True
        work(*arguments)
        _is_in_thread = False

    name = link.call("internet.start_thread")
    link.handlers[name] = run
