"""Finds the games: ours, and any in a folder named `games` on the import path."""

import os
import sys

from firmware import GAMES, package_of
from firmware.modules import Borrowed, load


def installed() -> "list[str]":
    """The name of every game, in alphabetical order."""
    names = set(GAMES)
    for root in sys.path:
        folder = f"{root}/games" if root else "games"
        for name in _listing(folder):
            files = _listing(f"{folder}/{name}") if "." not in name else []
            if "game.py" in files or "game.mpy" in files:
                names.add(name)
    return sorted(names)


def first_installed(*wishes: "str | None") -> str:
    """The first of these games that is installed, or else baccarat."""
    for game in wishes:
        if game and (game in GAMES or game in installed()):
            return game
    return GAMES[0]


def at_stake(game: str, saved: object) -> int:
    """The shared credits that lie on a game's table, given its saved state."""
    with Borrowed():
        try:
            package = load(package_of(game))
            stake = package.at_stake(saved) if saved and hasattr(package, "at_stake") else 0
            return max(0, int(stake))
        except Exception as error:  # A fault in one game must not stop the one that is asking.
            print(f"at_stake of {game} failed: {error!r}")
            return 0


def _listing(folder: str) -> "list[str]":
    try:
        return list(os.listdir(folder))
    except OSError:
        return []
