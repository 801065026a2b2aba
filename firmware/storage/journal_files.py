"""The files of the games' journals: which there are, and which go first.

A journal's latest lines are in GAME.log, and those before them in GAME.log.old. Earlier files move
to a folder of their own, because every file beside the save makes saving slower. There each is
named GAME.N, where N counts the lines in that file and in all that were moved before it.
"""

import os

OLDER = "/older"
BLOCK_BYTES = 512  # MicroPython reads a line byte by byte, so blocks are far quicker to search.

_KEPT_LINES = 5200  # For 5,000 hands, since a power cut can make a hand write its line twice.


def older(saves: str, game: str = "") -> "list[str]":
    """The paths of one game's earlier files, or of every game's. The oldest come first."""
    paths = []
    for name in _names_in(saves + OLDER):
        owner, _, count = name.rpartition(".")
        if count.isdigit() and game in ("", owner):
            paths.append(f"{saves}{OLDER}/{name}")
    return paths


def roll_over(saves: str, game: str) -> None:
    """Make way for a new GAME.log, and delete the earlier files that are no longer needed."""
    latest, names = f"{saves}/{game}.log", _names_in(saves)
    previous = latest + ".old"
    if game + ".log.old" in names and (count := _count_lines(previous)):
        paths = older(saves, game)
        if paths:
            count += _count_of(paths[-1])
        if OLDER[1:] not in names:
            os.mkdir(saves + OLDER)
        os.rename(previous, f"{saves}{OLDER}/{game}.{count:09d}")
        for path in paths:
            if count - _count_of(path) >= _KEPT_LINES:
                os.remove(path)
    os.rename(latest, previous)


def give_way(saves: str) -> bool:
    """Free some flash by deleting a journal's oldest file. Returns whether one was deleted."""
    paths, names = older(saves), _names_in(saves)
    for ending in ".log.old", ".log":
        paths += [f"{saves}/{name}" for name in names if name.endswith(ending)]
    try:
        os.remove(paths[0])
    except (IndexError, OSError):
        return False
    return True


def _count_lines(path: str) -> int:
    count = 0
    with open(path, "rb") as file:
        while block := file.read(BLOCK_BYTES):
            count += block.count(b"\n")
    return count


def _count_of(path: str) -> int:
    return int(path.rpartition(".")[2])


def _names_in(folder: str) -> "list[str]":
    try:
        return sorted(os.listdir(folder))
    except OSError:
        return []
