"""Reads the latest lines of a game's log back from flash."""

from firmware.storage.journal import TORN
from firmware.storage.journal_files import BLOCK_BYTES, older
from firmware.storage.saves import SAVES, size_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

_LINE_LIMIT = 256


def lines(game: str, last: "int | None" = None) -> "Iterator[bytes]":
    """The latest 8 KB or more, or else the `last` lines. Oldest first, without the torn ones.

    A line over the limit comes in pieces.
    """
    paths, start = [f"{SAVES}/{game}.log.old", f"{SAVES}/{game}.log"], 0
    if last is not None:
        paths, start = _tail(older(SAVES, game) + paths, last)
    for path in paths:
        if size_of(path) > 0:
            with open(path, "rb") as file:
                file.seek(start)
                while line := file.readline(_LINE_LIMIT):
                    is_unfinished = len(line) < _LINE_LIMIT and not line.endswith(b"\n")
                    if not (is_unfinished or line.endswith(TORN)):
                        yield line
        start = 0


def _tail(paths: "list[str]", count: int) -> "tuple[list[str], int]":
    """The files that hold the last `count` lines, and where those start in the first of them."""
    for path in reversed(paths):
        start = size_of(path)
        if start <= 0:
            continue
        with open(path, "rb") as file:
            while start:
                end = min(start, BLOCK_BYTES)
                start -= end
                file.seek(start)
                block = file.read(end)
                while (end := block.rfind(b"\n", 0, end)) >= 0:
                    if count <= 0:
                        return paths[paths.index(path) :], start + end + 1
                    count -= 1
    return paths, 0
