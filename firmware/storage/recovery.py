"""Finds the latest good save at power-on, whatever a power cut left behind."""

import os

from firmware.storage import record
from firmware.storage.saves import CURRENT, PREVIOUS, SAVES, UNFINISHED, Saves, size_of

# UNFINISHED is whole, and the latest, if a cut came between the two renames of a commit.
CANDIDATES = (CURRENT, UNFINISHED, PREVIOUS)


def load(saves: Saves) -> "list[str]":
    """Fill `saves` from flash, and return what the player should be told."""
    damaged = []
    found = ""
    for path in CANDIDATES:
        size = size_of(path)
        if size < 0:
            continue
        try:
            with open(path, "rb") as file:
                saves.lines = record.parse(file.read(min(size, record.SIZE_LIMIT + 1)))
        except record.NewerError:
            saves.lock("the save is from a newer Punto.")
            return ["The save is from a newer Punto, so it is left untouched. Nothing is saved."]
        except (OSError, ValueError):
            if path != UNFINISHED:  # Half of that one is what a power cut normally leaves.
                damaged.append(path)
        else:
            found = path
            break
    try:
        for path in damaged:
            set_aside(path)
        if found == UNFINISHED:
            os.rename(UNFINISHED, CURRENT)
    except OSError:
        saves.lock("the flash is read-only.")
    if not damaged:
        return []
    outcome = "The last good one is back." if found else "This is a fresh start."
    return ["The save was damaged, and has been set aside. " + outcome]


def set_aside(path: str) -> None:
    number = 1
    while size_of(f"{SAVES}/damaged-{number}") >= 0:
        number += 1
    os.rename(path, f"{SAVES}/damaged-{number}")
