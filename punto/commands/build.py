"""`punto build`."""

import shutil
from pathlib import Path

import click

from punto import options
from punto.flashing.trees import tree_with
from sim import build

_MARK = "firmware/money.mpy"  # Every release's build has this file.


@click.command()
@click.argument("folder", metavar="DIR", type=options.FOLDER)
@options.extra_game
def command(folder: Path, game: Path | None) -> None:
    """Write the compiled firmware to DIR, laid out as it goes on a board."""
    tree = tree_with(game, compiled=True)
    try:
        _clear(folder, tree)
        # The mark is written first, so that `_clear` recognises even an unfinished build.
        build.write_tree({_MARK: tree[_MARK]} | tree, folder)
    except OSError as error:
        raise click.ClickException(f"cannot write to {folder}: {error.strerror}") from None
    size = sum(map(len, tree.values()))
    click.echo(f"Wrote {len(tree)} files, {size:,} bytes, to {folder}.")


def _clear(folder: Path, tree: dict[str, bytes]) -> None:
    """Removes an earlier build's modules, and refuses to write over anything else."""
    if (folder / _MARK).is_file() and not any((folder / "firmware").rglob("*.py")):
        shutil.rmtree(folder / "firmware")
        for game in {name.split("/")[1] for name in tree if name.startswith("games/")}:
            for module in (folder / "games" / game).rglob("*.mpy"):
                module.unlink()
        return
    for name in sorted({name.split("/")[0] for name in tree}):
        if (folder / name).exists():
            raise click.ClickException(
                f"{folder / name} is not from an earlier build, so choose another folder"
            )
