"""Finds the games: ours, and any in a folder named `games` on the import path."""

import os
import sys

from firmware import FOLDER

DEFAULT = "baccarat"


def installed() -> "dict[str, str]":
    """Each game's package, by the game's name."""
    places = [(f"{root}/games" if root else "games", "games") for root in sys.path]
    found = {}
    for folder, package in places + [(FOLDER + "games", "firmware.games")]:
        for name in _listing(folder):
            files = _listing(f"{folder}/{name}") if "." not in name else []
            if "game.py" in files or "game.mpy" in files:
                found[name] = f"{package}.{name}"
    return found


def first_of(*wishes: "str | None") -> "tuple[str, str]":
    """The name and the package of the first of these games that is installed."""
    packages = installed()
    name = next(name for name in wishes + (DEFAULT,) if name and name in packages)
    return name, packages[name]


def _listing(folder: str) -> "list[str]":
    try:
        return list(os.listdir(folder))
    except OSError:
        return []
