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

# So that MicroPython's own `tls` and `select` accept a proxy as a stream.
_Stream: "Any" = io.IOBase if sys.implementation.name == "micropython" else object


class Remote(_Stream):  # type: ignore[misc]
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


def call(name: str, member: str, *arguments: "Any", **options: "Any") -> "Any":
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
            return data
        into[:result] = data
    elif kind == "object":
        return Remote(result)
    elif kind:
        raise {"OSError": OSError, "ValueError": ValueError, "Ctrl-C": KeyboardInterrupt}.get(
            kind, RuntimeError
        )(*result)
    for source, given in interrupts:
        if source in handlers:
            (handlers.pop(source) if source == "_thread" else handlers[source])(*given)
    return result
