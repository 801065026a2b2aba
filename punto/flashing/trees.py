"""The files that go on a board, compiled or as source."""

from collections.abc import Mapping
from pathlib import Path

from punto import options
from sim import build


def tree_with(game: Path | None, compiled: bool) -> dict[str, bytes]:
    """The firmware, and the game in this folder if one is given."""
    with options.plain_errors():
        files = build.firmware_files() | (build.game_files(game)[1] if game else {})
        return build.contents(files, compiled)


def mpy_version(compiled_tree: Mapping[str, bytes]) -> int:
    return compiled_tree["firmware/__init__.mpy"][1]
