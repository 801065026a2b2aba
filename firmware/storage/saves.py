"""Everything that survives a restart, as one record that changes all at once.

`recovery.py` reads it back, and docs/saves.md describes the format.
"""

import binascii
import json
import os

from firmware.troubles import FLASH, Troubles

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable
    from typing import Any

FORMAT = 1
SAVES = "saves"  # Writing often in the root folder would slow down every import.
CURRENT = "saves/state"
UNFINISHED = "saves/state.new"
PREVIOUS = "saves/state.old"

_ENOSPC = 28  # MicroPython's errno module has no name for it.


def checksum(lines: "Iterable[bytes]") -> int:
    crc = 0
    for line in lines:
        crc = binascii.crc32(line, crc)
    return crc


def size_of(path: str) -> int:
    """In bytes, or -1 if there is no such file."""
    try:
        return os.stat(path)[6]
    except OSError:
        return -1


class Saves:
    """Named sections. Each is kept as its line of the file, which is smaller than its objects."""

    def __init__(
        self, lines: "dict[str, bytes]", troubles: Troubles, locked_because: str = ""
    ) -> None:
        """A locked save writes nothing until the next restart, and the player is told why."""
        self.lines = lines
        self._troubles = troubles
        self._is_locked = bool(locked_because)
        self.is_changed = False  # Since the record was last written.
        if locked_because:
            self._warn(locked_because)

    def get(self, name: str, default: "Any" = None) -> "Any":
        line = self.lines.get(name)
        return json.loads(line[len(name) + 1 :]) if line else default

    def put(self, name: str, value: object) -> None:
        """Change a section in memory. The next `commit` writes it, whoever calls that."""
        line = (name + " " + json.dumps(value, separators=(",", ":"))).encode()
        if line != self.lines.get(name):
            self.lines[name] = line
            self.is_changed = True

    def commit(self) -> None:
        if self.is_changed:
            self.attempt(self._write_record)

    def attempt(self, write: "Callable[..., None]", *arguments: str) -> None:
        """Call `write`. If the flash refuses, the player is warned and play goes on."""
        if self._is_locked:
            return
        try:
            if size_of(SAVES) < 0:
                os.mkdir(SAVES)
            write(*arguments)
        except OSError as error:
            self._warn("the flash is " + ("full." if error.errno == _ENOSPC else "read-only."))

    def _warn(self, why: str) -> None:
        self._troubles.report(FLASH, "Nothing is being saved: " + why)

    def _write_record(self) -> None:
        lines = [self.lines[name] for name in sorted(self.lines)]
        with open(UNFINISHED, "wb") as file:
            file.write(f"punto-save {FORMAT} {checksum(lines):08x}\n".encode())
            for line in lines:
                file.write(line)
                file.write(b"\n")
        if size_of(CURRENT) >= 0:
            os.rename(CURRENT, PREVIOUS)
        os.rename(UNFINISHED, CURRENT)
        self.is_changed = False
        self._troubles.report(FLASH, "")
