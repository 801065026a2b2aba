"""The line to the simulator. A message is a line of JSON, and then any bytes that it carries."""

import json

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

stream: "Any" = None
flush: "Callable[[], object]" = int  # MicroPython's sockets have no buffer to flush.
now = 0  # Simulated milliseconds. They pass only inside `call`.
handlers: "dict[str, Callable[[], None]]" = {}

_ERRORS = {"OSError": OSError, "ValueError": ValueError, "KeyboardInterrupt": KeyboardInterrupt}


def tell(name: str, *arguments: object, data: "Any" = b"", wants_reply: bool = False) -> None:
    stream.write((json.dumps((name, arguments, len(data), wants_reply)) + "\n").encode())
    if data:
        stream.write(data)


def call(name: str, *arguments: object, data: "Any" = b"", into: "Any" = None) -> "Any":
    """With `into`, the result is a count of bytes, which are read into that buffer."""
    global now
    tell(name, *arguments, data=data, wants_reply=True)
    flush()
    line = stream.readline()
    if not line:
        raise SystemExit  # The simulator has gone.
    now, error, result = json.loads(line)
    if error:
        raise _ERRORS.get(error, RuntimeError)(*result)
    if into and result:
        stream.readinto(memoryview(into)[:result])
    return result


def wait(name: str, ms: int) -> None:
    """Let time pass, then run the handlers of the interrupts that came meanwhile."""
    for interrupt in call(name, ms):
        if interrupt in handlers:
            handlers[interrupt]()


def print_line(*values: object) -> None:
    """Stands in for `print`, so that the log keeps its order among the SPI bytes."""
    tell("console.line", " ".join(map(str, values)))
