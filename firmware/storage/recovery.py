"""Finds the latest good save at power-on, whatever a power cut left behind."""

import os

from firmware.storage import record
from firmware.storage.saves import CURRENT, PREVIOUS, SAVES, Saves, size_of
from firmware.troubles import Troubles

# A record counts as saved only once it has been renamed, so an unfinished one is never read.
CANDIDATES = (CURRENT, PREVIOUS)


def open_saves(troubles: Troubles) -> "tuple[Saves, list[str]]":
    """The save, and what the player should be told about it."""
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
            set_aside(path)
    except OSError:
        notice = "The save was damaged, and is left as it is. " + outcome
        return Saves(lines, troubles, locked_because="the flash is read-only."), [notice]
    notices = ["The save was damaged, and has been set aside. " + outcome] if damaged else []
    return Saves(lines, troubles), notices


def set_aside(path: str) -> None:
    number = 1
    while size_of(f"{SAVES}/damaged-{number}") >= 0:
        number += 1
    os.rename(path, f"{SAVES}/damaged-{number}")
