"""The line to the simulator, and the proxies that stand for the things at its other end.

A message is a line of JSON, and then any bytes that it carries. Waiting for an answer is slow, so
the three things that the firmware does most often avoid it:

- Writes to pins and to the panel's SPI bus collect in a batch, which goes before the next message.
- Every answer carries the buttons' levels. They cannot change before the next, as no time passes.
- A socket is read ahead, as a board's network stack does.
"""

import io
import json
import struct
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

_IS_MICROPYTHON = sys.implementation.name == "micropython"

stream: "Any" = None
now = 0  # Simulated milliseconds. They pass only inside a call.
handlers: "dict[str, Callable[..., None]]" = {}  # By the name of the part that interrupts.
_calls = 0

# The pins that read low and those that read high, as two bit masks. It is None at the virtual
# board's REPL, where time passes between calls, so nothing may be remembered or held back.
_levels: "list[int] | None" = None


def buffer_outside_heap(size: int) -> memoryview:
    """A board has no such buffer, so it must not count against the firmware's memory."""
    if not _IS_MICROPYTHON:
        return memoryview(bytearray(size))
    try:
        address = __import__("ffi").open(None).func("p", "malloc", "L")(size)
        return memoryview(__import__("uctypes").bytearray_at(address, size))
    except ImportError:  # This build has no `ffi`, so it makes do with very little.
        return memoryview(bytearray(128))


_batch = buffer_outside_heap(65_536)  # `sim.batch` describes what is in it.
_batch_size = 0
_arrived = buffer_outside_heap(5760)  # The size of an ESP32's TCP window.
_unread = _arrived[:0]
_unread_socket = ""  # The name of the socket that `_unread` came from.


class Remote:
    """A module or an object in `sim.hardware.api`."""

    def __init__(self, name: str) -> None:
        self.name = name

    def __getattr__(self, member: str) -> "Any":
        if member[0].isupper():
            return call(self.name, member)  # A constant, or a class.
        if member.startswith("_"):
            raise AttributeError(member)
        return lambda *arguments, **options: call(self.name, member, *arguments, **options)

    def __call__(self, *arguments: object, **options: object) -> "Any":
        return call(self.name, "__call__", *arguments, **options)

    def write(self, data: "bytes | memoryview") -> "Any":
        if self.name == "spi":
            return _add_to_batch(len(data) << 2 | 2, data)
        if self.name != "console":
            return call(self.name, "write", data)
        _send_batch(_batch_size)
        stream.write(b'[0,"console","write",{"0":{}},%d,true]\n' % len(data))
        return stream.write(data)


class _Pin(Remote):
    def __init__(self, name: str) -> None:
        self.name = name
        self._number = int(name.split()[1])

    def value(self, level: "int | None" = None) -> "Any":
        if level is not None:
            return _add_to_batch(self._number << 2 | (1 if level else 0))
        if _levels:
            for known in 0, 1:
                if _levels[known] >> self._number & 1:
                    return known
        return call(self.name, "value")


_Stream: "Any" = io.IOBase if _IS_MICROPYTHON else type("", (), {})


class _Socket(_Stream, Remote):  # type: ignore[misc]
    """MicroPython's own `tls` and `select` take only an `IOBase` for a stream."""

    __init__ = Remote.__init__

    def read(self, most: int) -> "Any":
        global _unread, _unread_socket
        if not _unread:
            count = call(self.name, "readinto", _arrived)
            if not count:
                return count  # None if nothing has come yet, and b"" at the end.
            _unread, _unread_socket = _arrived[:count], self.name
        if _unread_socket != self.name:
            return call(self.name, "read", most)
        data, _unread = bytes(_unread[:most]), _unread[most:]
        return data

    def readinto(self, into: "Any") -> "int | None":
        data = self.read(min(len(into), 256))  # In small pieces, since each is a copy in the heap.
        if data is None:
            return None
        into[: len(data)] = data
        return len(data)

    def ioctl(self, request: int, argument: int) -> "Any":
        if request == 4:  # This is how MicroPython's streams say "close".
            self.close()
            return 0
        if request == 3 and argument & 1 and _unread and _unread_socket == self.name:
            return 1  # It is a poll for reading, and there is something to read.
        return call(self.name, "ioctl", request, argument)

    def close(self) -> None:
        global _unread
        if _unread_socket == self.name:
            _unread = _arrived[:0]
        call(self.name, "close")


def call(name: str, member: str, *arguments: "Any", **options: "Any") -> "Any":
    result, interrupts = _exchange(name, member, arguments, options)
    for source, given in interrupts:
        if source in handlers:
            (handlers.pop(source) if source == "_thread" else handlers[source])(*given)
    return result


def _add_to_batch(heading: int, data: "Any" = b"") -> None:
    global _batch_size
    struct.pack_into("<I", _batch, _batch_size, heading)
    start = _batch_size + 4
    end = start + len(data)
    if not _levels or end + 4 > len(_batch):
        _send_batch(start, data)
        return
    if data:
        _batch[start:end] = data
    _batch_size = end


def _send_batch(size: int, tail: "Any" = b"") -> None:
    global _batch_size
    if size:
        # Both are made before either is sent, so that a MemoryError cannot cut the message.
        line = b'[0,"batch","replay",{"0":{}},%d,true]\n' % (size + len(tail))
        writes = _batch[:size]
        stream.write(line)
        stream.write(writes)
        stream.write(tail)
        _batch_size = 0


def _exchange(name: str, member: str, arguments: "Any", options: "Any") -> "tuple[Any, Any]":
    global now, _calls, _levels
    data: Any = b""
    into: Any = None
    fields: dict[Any, Any] = dict(enumerate(arguments))
    fields.update(options)
    for key, value in fields.items():
        if isinstance(value, Remote):
            fields[key] = value.name
        elif isinstance(value, list):
            fields[key] = [item.name if isinstance(item, Remote) else item for item in value]
        elif callable(value):
            handlers[name], fields[key] = value, True
        elif isinstance(value, (bytes, bytearray, memoryview)):
            into, data = (value, b"") if member.startswith(("read", "get_")) else (None, value)
            fields[key] = len(value) if into else {}
    _send_batch(_batch_size)
    _calls += 1
    stream.write((json.dumps((_calls, name, member, fields, len(data), False)) + "\n").encode())
    stream.write(data)
    if not _IS_MICROPYTHON:
        stream.flush()
    _, now, kind, result, interrupts, _levels = json.loads(_answer())
    if kind == "bytes":
        if not (into and result):
            return stream.read(result), interrupts
        stream.readinto(memoryview(into)[:result])
    elif kind == "object":
        result = _proxy(result)
    elif kind:
        errors = {
            "OSError": OSError,
            "ValueError": ValueError,
            "AttributeError": AttributeError,
            "Ctrl-C": KeyboardInterrupt,
        }
        raise errors.get(kind, RuntimeError)(*result)
    elif isinstance(result, list):
        result = _untagged(result)
    return result, interrupts


def _untagged(item: "Any") -> "Any":
    """Bytes and objects travel inside a list as `sim.child` tags them."""
    if isinstance(item, list):
        for index, member in enumerate(item):
            item[index] = _untagged(member)
    elif isinstance(item, dict):
        return _proxy(item["object"])
    elif isinstance(item, str) and item.startswith("\0"):
        return bytes.fromhex(item[1:])
    return item


def _answer() -> bytes:
    """The line that answers the last call. An exception may have left earlier ones unread."""
    while True:
        # MicroPython's `readline` reads byte by byte, so the simulator pads answers to this size.
        line: bytes = stream.read(80) or sys.exit()
        if not line.endswith(b"\n"):
            line += stream.readline()
        start = line.find(b"\t[%d," % _calls)  # A tab marks an answer's start: JSON has no others.
        if start >= 0:
            return line[start:]


def _proxy(name: str) -> "Any":
    if "socket" in name:
        return _Socket(name)
    # A board's pins and buses take no heap, so their names are interned, as a class's is.
    name = type(name, (), {}).__name__
    return _Pin(name) if name.startswith("pin ") else Remote(name)
