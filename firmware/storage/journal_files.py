"""The files of the games' journals: reading them, starting a new one, and which go first.

A journal's latest lines are in GAME.log, and those before them in GAME.log.old. Earlier files move
to a folder of their own, because every file beside the save makes saving slower. There each is
named GAME.N, where N counts the lines in that file and in all that were moved before it.
"""

import os

from firmware.storage.journal import TORN
from firmware.storage.saves import SAVES, size_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

OLDER = SAVES + "/older"

_KEPT_LINES = 5200  # For 5,000 hands, since a power cut can make a hand write its line twice.
_LINE_LIMIT = 256
_BLOCK_BYTES = 512  # MicroPython reads a line byte by byte, so blocks are far quicker to search.


def older(game: str = "") -> "list[str]":
    """The paths of one game's earlier files, or of every game's. The oldest come first."""
    paths = []
    for name in _names_in(OLDER):
        owner, _, count = name.rpartition(".")
        if count.isdigit() and game in ("", owner):
            paths.append(f"{OLDER}/{name}")
    return paths


def roll_over(game: str) -> None:
    """Make way for a new GAME.log, and delete the earlier files that are no longer needed."""
    latest = f"{SAVES}/{game}.log"
    previous = latest + ".old"
    if count := _count_lines(previous):
        paths = older(game)
        if paths:
            count += _count_of(paths[-1])
        elif size_of(OLDER) < 0:
            os.mkdir(OLDER)
        os.rename(previous, f"{OLDER}/{game}.{count:09d}")
        for path in paths:
            if count - _count_of(path) >= _KEPT_LINES:
                os.remove(path)
    os.rename(latest, previous)


def give_way() -> bool:
    """Free some flash by deleting a journal's oldest file. Returns whether one was deleted."""
    paths, names = older(), _names_in(SAVES)
    for ending in ".log.old", ".log":
        paths += [f"{SAVES}/{name}" for name in names if name.endswith(ending)]
    try:
        os.remove(paths[0])
    except (IndexError, OSError):
        return False
    return True


def lines(game: str, last: "int | None" = None) -> "Iterator[bytes]":
    """The latest 8 KB or more, or else the `last` lines. Oldest first, without the torn ones.

    A line over the limit comes in pieces.
    """
    paths, start = [f"{SAVES}/{game}.log.old", f"{SAVES}/{game}.log"], 0
    if last is not None:
        paths, start = _tail(older(game) + paths, last)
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
                end = min(start, _BLOCK_BYTES)
                start -= end
                file.seek(start)
                block = file.read(end)
                while (end := block.rfind(b"\n", 0, end)) >= 0:
                    if count <= 0:
                        return paths[paths.index(path) :], start + end + 1
                    count -= 1
    return paths, 0


def _count_lines(path: str) -> int:
    count = 0
    if size_of(path) > 0:
        with open(path, "rb") as file:
            while block := file.read(_BLOCK_BYTES):
                count += block.count(b"\n")
    return count


def _count_of(path: str) -> int:
    return int(path.rpartition(".")[2])


def _names_in(folder: str) -> "list[str]":
    try:
        return sorted(os.listdir(folder))
    except OSError:
        return []
