"""A game's log in flash: between one and two files of its latest lines."""

import os

from firmware.storage.saves import SAVES, size_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

_FILE_BYTES = 8000
_LINE_LIMIT = 256
TORN = b" (torn)\n"  # Ends a line that was cut short, so that the next starts a line of its own.


def append(game: str, line: str) -> None:
    path = f"{SAVES}/{game}.log"
    size = size_of(path)
    if size > _FILE_BYTES:
        os.rename(path, path + ".old")
        size = 0
    with open(path, "a+b") as file:
        if size > 0:
            file.seek(size - 1)
            if file.read(1) != b"\n":
                file.write(TORN)
        file.write(line.encode() + b"\n")


def lines(game: str) -> "Iterator[bytes]":
    """Oldest first, without the torn ones. A line over the limit comes in pieces."""
    for path in f"{SAVES}/{game}.log.old", f"{SAVES}/{game}.log":
        if size_of(path) > 0:
            with open(path, "rb") as file:
                while line := file.readline(_LINE_LIMIT):
                    is_unfinished = len(line) < _LINE_LIMIT and not line.endswith(b"\n")
                    if not (is_unfinished or line.endswith(TORN)):
                        yield line
