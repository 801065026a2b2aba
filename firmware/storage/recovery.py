"""Finds the latest good save at power-on, whatever a power cut left behind."""

import os

from firmware.storage import record
from firmware.storage.saves import CURRENT, PREVIOUS, SAVES, Saves, size_of

# A commit counts from its last rename. Until then nothing of it was shown, so its file is not read.
CANDIDATES = (CURRENT, PREVIOUS)


def load(saves: Saves) -> "list[str]":
    """Fill `saves` from flash, and return what the player should be told."""
    damaged = []
    outcome = "This is a fresh start."
    for path in CANDIDATES:
        size = size_of(path)
        if size < 0:
            continue
        try:
            with open(path, "rb") as file:  # Of one that is too large, only the version matters.
                saves.lines = record.parse(file.read(size if size <= record.SIZE_LIMIT else 32))
        except record.NewerError:
            saves.lock("the save is from a newer Punto.")
            return ["The save is from a newer Punto, so it is left untouched. Nothing is saved."]
        except (OSError, ValueError, MemoryError):  # Junk can be thousands of short lines.
            damaged.append(path)
        else:
            outcome = "The last good one is back."
            break
    try:
        for path in damaged:
            set_aside(path)
    except OSError:
        saves.lock("the flash is read-only.")
        return ["The save was damaged, and is left as it is. " + outcome]
    return ["The save was damaged, and has been set aside. " + outcome] if damaged else []


def set_aside(path: str) -> None:
    number = 1
    while size_of(f"{SAVES}/damaged-{number}") >= 0:
        number += 1
    os.rename(path, f"{SAVES}/damaged-{number}")
