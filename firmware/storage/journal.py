"""Adds lines to a game's log in flash. `journal_files.py` says how it is spread over files."""

from firmware.modules import Borrowed
from firmware.storage.saves import SAVES, size_of

TORN = b" (torn)\n"  # Ends a line that was cut short, so that the next starts a line of its own.

_FILE_BYTES = 8000  # Two blocks of flash. A browser stores the whole file again for each line.


def append(game: str, line: str) -> None:
    path = f"{SAVES}/{game}.log"
    size = size_of(path)
    if size > _FILE_BYTES:
        with Borrowed():
            from firmware.storage import journal_files

            journal_files.roll_over(SAVES, game)
        size = 0
    with open(path, "a+b") as file:
        if size > 0:
            file.seek(size - 1)
            if file.read(1) != b"\n":
                file.write(TORN)
        file.write(line.encode() + b"\n")
