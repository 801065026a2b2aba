"""A game's log in flash: between one and two files of its latest lines."""

import os

from firmware.storage.saves import SAVES, size_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

_FILE_BYTES = 8000
_LINE_LIMIT = 256


def append(game: str, line: str) -> None:
    path = f"{SAVES}/{game}.log"
    if size_of(path) > _FILE_BYTES:
        os.rename(path, path + ".old")
    with open(path, "ab") as file:
        file.write(line.encode() + b"\n")


def lines(game: str) -> "Iterator[bytes]":
    for path in f"{SAVES}/{game}.log.old", f"{SAVES}/{game}.log":
        if size_of(path) > 0:
            with open(path, "rb") as file:
                while line := file.readline(_LINE_LIMIT):
                    yield line
