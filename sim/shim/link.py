"""The line to the simulator, and the proxy that stands for anything at its other end.

A message is a line of JSON, and then any bytes that it carries.
"""

import io
import json
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

stream: "Any" = None
now = 0  # Simulated milliseconds. They pass only inside a call.
_calls = 0
handlers: "dict[str, Callable[..., None]]" = {}  # By the name of the part that interrupts.

_Stream: "Any" = io.IOBase if sys.implementation.name == "micropython" else type("", (), {})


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

    # Drawing would crawl if it waited for answers, or made garbage as a general call does.

    def value(self, level: "int | None" = None) -> "Any":
        if level is None:
            return call(self.name, "value")
        stream.write(('[0,"%s","value",{"0":%d},0,true]\n' % (self.name, level)).encode())
        return None

    def write(self, data: "bytes | memoryview") -> "Any":
        if self.name not in ("spi", "console"):
            return call(self.name, "write", data)
        stream.write(('[0,"%s","write",{"0":{}},%d,true]\n' % (self.name, len(data))).encode())
        return stream.write(data)

    def __call__(self, *arguments: object, **options: object) -> "Any":
        return call(self.name, "__call__", *arguments, **options)


class _Socket(_Stream, Remote):  # type: ignore[misc]
    """MicroPython's own `tls` and `select` take only an `IOBase` for a stream."""

    __init__ = Remote.__init__


def call(name: str, member: str, *arguments: "Any", **options: "Any") -> "Any":
    result, interrupts = _exchange(name, member, arguments, options)
    for source, given in interrupts:
        if source in handlers:
            (handlers.pop(source) if source == "_thread" else handlers[source])(*given)
    return result


def _exchange(name: str, member: str, arguments: "Any", options: "Any") -> "tuple[Any, Any]":
    global now, _calls
    data: Any = b""
    into: Any = None
    fields: dict[Any, Any] = dict(enumerate(arguments))
    fields.update(options)
    for key, value in fields.items():
        if isinstance(value, Remote):
            fields[key] = value.name
        elif callable(value):
            handlers[name], fields[key] = value, True
        elif isinstance(value, (bytes, bytearray, memoryview)):
            into, data = (value, b"") if member.startswith("read") else (None, value)
            fields[key] = len(value) if into else {}
    _calls += 1
    stream.write(json.dumps((_calls, name, member, fields, len(data), False)).encode())
    stream.write(b"\n")
    stream.write(data)
    getattr(stream, "flush", int)()
    # A MemoryError may have left part of an earlier answer unread.
    while not (line := stream.readline() or sys.exit()).startswith(b"[%d," % _calls):
        pass
    _, now, kind, result, interrupts = json.loads(line)
    if kind == "bytes":
        data = stream.read(result)
        if not into:
            return data, interrupts
        into[:result] = data
    elif kind == "object":
        # A board's pins and buses take no heap, so their names are interned, as a class's is.
        result = _Socket(result) if "socket" in result else Remote(type(result, (), {}).__name__)
    elif kind:
        errors = {"OSError": OSError, "ValueError": ValueError, "Ctrl-C": KeyboardInterrupt}
        raise errors.get(kind, RuntimeError)(*result)
    return result, interrupts
