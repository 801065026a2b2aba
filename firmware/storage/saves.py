"""Everything that survives a restart, as one record that changes all at once.

docs/saves.md describes the format, and what a power cut can leave behind.
"""

import json
import os

from firmware.modules import Borrowed
from firmware.storage import record
from firmware.troubles import FLASH, Troubles

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

SAVES = "saves"  # Writing often in the root folder would slow down every import.
CURRENT = "saves/state"
UNFINISHED = "saves/state.new"
PREVIOUS = "saves/state.old"
# A record counts as saved only once it has been renamed, so an unfinished one is never read.
CANDIDATES = (CURRENT, PREVIOUS)
OUTGOING = "saves.outgoing"  # `punto restore` moves the folder here, and then a new one in.

_ENOSPC = 28  # MicroPython's errno module has no name for it.


def size_of(path: str) -> int:
    """In bytes, or -1 if there is no such file."""
    try:
        return os.stat(path)[6]
    except OSError:
        return -1


def line_for(name: str, value: object) -> bytes:
    return (name + " " + json.dumps(value, separators=(",", ":"))).encode()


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
        line = line_for(name, value)
        if line != self.lines.get(name):
            self.lines[name] = line
            self.is_changed = True

    def pop(self, name: str) -> "Any":
        """Remove a section. Returns its value, or None if there was none."""
        value = self.get(name)
        if self.lines.pop(name, None):
            self.is_changed = True
        return value

    def commit(self) -> None:
        if not self.is_changed:
            return
        if record.is_too_large(self.lines.values()):  # The next start would take it for damaged.
            self._warn("the save is too large.")
        else:
            self.attempt(self._write_record)

    def attempt(self, write: "Callable[..., None]", *arguments: str) -> None:
        """Call `write`. If the flash refuses, the player is warned and play goes on.

        A full flash first loses its journals, a file at a time, until the write fits.
        """
        while not self._is_locked:
            try:
                if size_of(SAVES) < 0:
                    os.mkdir(SAVES)
                write(*arguments)
                return
            except OSError as error:
                is_full = error.errno == _ENOSPC
                if not (is_full and _delete_oldest_journal_file()):
                    self._warn("the flash is " + ("full." if is_full else "read-only."))
                    return

    def _warn(self, why: str) -> None:
        self._troubles.report(FLASH, "Nothing is being saved: " + why)

    def _write_record(self) -> None:
        lines = [self.lines[name] for name in sorted(self.lines)]
        with open(UNFINISHED, "wb") as file:
            file.write(record.heading(lines))
            for line in lines:
                file.write(line)
                file.write(b"\n")
        if size_of(CURRENT) >= 0:
            os.rename(CURRENT, PREVIOUS)
        os.rename(UNFINISHED, CURRENT)
        self.is_changed = False
        self._troubles.report(FLASH, "")


def _delete_oldest_journal_file() -> bool:
    with Borrowed():
        from firmware.storage import journal_files

        return journal_files.give_way(SAVES)


def open_saves(troubles: Troubles) -> "tuple[Saves, list[str]]":
    """The latest good save, whatever a power cut left behind, and what to tell the player."""
    if size_of(SAVES) < 0 <= size_of(OUTGOING):
        os.rename(OUTGOING, SAVES)  # The power went between a restore's two renames.
    lines: dict[str, bytes] = {}
    damaged = []
    outcome = "This is a fresh start."
    for path in CANDIDATES:
        size = size_of(path)
        if size < 0:
            continue
        try:
            with open(path, "rb") as file:  # Of one that is too large, only the version matters.
                lines = record.parse(file.read(size if size <= record.SIZE_LIMIT else 32))
        except record.NewerError:
            notice = "The save is from a newer Punto, so it is left untouched. Nothing is saved."
            return Saves({}, troubles, locked_because="the save is from a newer Punto."), [notice]
        except (OSError, ValueError, MemoryError):  # Junk can be thousands of short lines.
            damaged.append(path)
        else:
            outcome = "The last good one is back."
            break
    try:
        for path in damaged:
            os.rename(path, place_aside())
    except OSError:
        notice = "The save was damaged, and is left as it is. " + outcome
        return Saves(lines, troubles, locked_because="the flash is read-only."), [notice]
    notices = ["The save was damaged, and has been set aside. " + outcome] if damaged else []
    return Saves(lines, troubles), notices


def place_aside() -> str:
    """A path that is not taken yet, for a record that Punto gives up but must not destroy."""
    number = 1
    while size_of(f"{SAVES}/damaged-{number}") >= 0:
        number += 1
    return f"{SAVES}/damaged-{number}"
