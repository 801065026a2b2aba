"""`punto new`."""

import keyword
import os
import re
import shlex
import shutil
import sys
from importlib.util import find_spec
from pathlib import Path

import click

from firmware import GAMES

_STARTER = Path(__file__).parent.parent / "starter"
# Tests import a game by its folder's name, which would hide MicroPython's module of that name.
_MICROPYTHON_MODULES = ("micropython", "framebuf", "machine", "network")


@click.command()
@click.argument("folder", metavar="NAME", type=click.Path(path_type=Path))
def command(folder: Path) -> None:
    """Start a game of your own in a new folder, NAME.

    It holds a small game that plays, and its tests. A name is up to 12 letters, digits and
    underscores, and starts with a letter. A path such as games/poker works too.
    """
    if os.path.lexists(folder):
        raise click.ClickException(f"{str(folder)!r} exists already, and was left as it is")
    if problem := _problem_with(folder.name):
        raise click.BadParameter(f"{folder.name[:40]!r} {problem}", param_hint="NAME")
    try:
        _write_game(folder)
    except OSError as error:
        raise click.ClickException(f"cannot write {str(folder)!r}: {error.strerror}") from None
    quoted = shlex.quote(str(folder))
    click.echo(f"Wrote {folder}. Its rules are in rules.py, and its screens in game.py.\n")
    click.echo(f"  punto play --game {quoted}\n  pytest {quoted}")


def _problem_with(name: str) -> str:
    if not re.fullmatch(r"[A-Za-z][A-Za-z0-9_]{0,11}", name):
        return "will not do: use up to 12 letters, digits and _, and start with a letter"
    if name.lower() in GAMES:
        return "is one of Punto's own games: choose another name"
    is_module = name in sys.stdlib_module_names or name in _MICROPYTHON_MODULES or find_spec(name)
    if is_module or keyword.iskeyword(name):
        return "means something to Python already, so tests could not import it: choose another"
    return ""


def _write_game(folder: Path) -> None:
    """Writes all of it, or nothing."""
    title = folder.name.replace("_", " ").capitalize()
    folder.mkdir(parents=True)
    try:
        for source in _STARTER.rglob("*.py"):
            target = folder / source.relative_to(_STARTER)
            target.parent.mkdir(exist_ok=True)
            target.write_text(source.read_text("utf-8").replace("Starter", title), "utf-8")
    except OSError:
        shutil.rmtree(folder, ignore_errors=True)
        raise
