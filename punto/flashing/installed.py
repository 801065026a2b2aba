"""What is on a board already: which version of Punto, and which games have been added to it."""

import re
from collections.abc import Iterable

import click

from firmware import GAMES
from punto.flashing.remote import Remote

_ROOTS = ("", "lib/")  # In the order that imports try them. `mip` installs under lib.
_GAME_MODULES = ("game.py", "game.mpy")


def version(remote: Remote) -> str | None:
    """None if the board has no Punto. The file is read, since an import would run its code."""
    for root in _ROOTS:
        if not remote.exists(f"{root}firmware/games/baccarat"):
            continue  # Another program may have a folder named `firmware` too.
        for suffix in ".py", ".mpy":
            module = remote.read(f"{root}firmware/__init__{suffix}", 2048) or b""
            number = re.search(rb"\d+\.\d+\.\d+[\w.]*", module)
            if number and b"VERSION" in module:
                return number[0].decode()
    return None


def added_games(remote: Remote) -> dict[str, int]:
    """The size of each in bytes, by its name."""
    games = {}
    for root in reversed(_ROOTS):
        listing = remote.listing(f"{root}games")
        for path in listing:
            folder, _, file = path.rpartition("/")
            parent, _, name = folder.rpartition("/")
            if parent == f"{root}games" and file in _GAME_MODULES:
                within = (entry for at, entry in listing.items() if at.startswith(f"{folder}/"))
                games[name] = sum(max(entry.size, 0) for entry in within)
    return dict(sorted(games.items()))


def remove_games(remote: Remote, unwanted: Iterable[str]) -> list[str]:
    """Returns their names. It removes none if one is unknown, and leaves what they have saved."""
    added = added_games(remote)
    # `--game Video-Poker` installs that folder as video_poker, so either name will do.
    names = sorted(
        {name if name in added else re.sub("[- ]", "_", name.lower()) for name in unwanted}
    )
    for name in names:
        if name in GAMES and name not in added:
            raise click.ClickException(f"{name} is a part of Punto, so it cannot be removed")
        if name not in added:
            others = f"It has {', '.join(added)}" if added else "No game has been added to it"
            raise click.ClickException(f"the board has no game named {name}. {others}.")
    for name in names:
        folders = [f"{root}games/{name}" for root in _ROOTS]
        modules = [f"{folder}/{module}" for folder in folders for module in _GAME_MODULES]
        listing = remote.listing(*folders)
        # The game's own module goes after its other files, so that a removal that is cut short
        # leaves a game that can still be listed and removed.
        for path in sorted(listing, key=lambda path: (path in folders, path in modules)):
            remote.remove(path)
    return names
