"""The board's serial console: the firmware's event log comes out, and keys go in."""

import json
import sys
from collections.abc import Callable
from typing import Any

Event = dict[str, Any]


class Console:
    def __init__(self) -> None:
        self.on_event: list[Callable[[Event], None]] = []
        self.on_text: Callable[[str], None] = lambda text: print(text, file=sys.stderr)
        self.game = ""
        self.reset()

    def reset(self) -> None:
        self.screen: Event = {"name": "", "text": []}
        self.is_ready = False  # Whether the firmware waits for the player.
        self.crash = ""
        self.keys_typed = 0
        self._unfinished = b""

    def write(self, data: bytes = b"") -> None:
        """A line may come in several pieces."""
        self._unfinished += data
        if self._unfinished.endswith(b"\n"):
            whole, self._unfinished = self._unfinished[:-1], b""
            self.line(whole.decode(errors="replace"))

    def line(self, text: str) -> None:
        try:
            fields = json.loads(text)
            kind = fields.pop("event")
        except (ValueError, KeyError, TypeError, AttributeError):
            self.on_text(text)
            return
        if kind in ("ready", "busy"):  # These two are for the simulator alone.
            self.is_ready = kind == "ready"
        else:
            self.emit(kind, **fields)

    def emit(self, kind: str, /, **fields: Any) -> None:
        """MicroPython's dictionaries have no order, so the keys are sorted for both runtimes."""
        event = {"event": kind} | json.loads(json.dumps(fields, sort_keys=True))
        if kind == "screen":
            self.screen = event
        elif kind == "boot":
            self.game = event["game"]
        elif kind == "crash":
            self.crash = event["error"]
        for listener in self.on_event:
            listener(event)

    def take_count(self) -> int:
        count, self.keys_typed = self.keys_typed, 0
        return count
