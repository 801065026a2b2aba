"""`punto sudoku`."""

import os
from itertools import islice
from pathlib import Path

import click

from firmware.games.sudoku.grid import answers
from firmware.games.sudoku.shelf import GRADES
from punto import options
from punto.device.files import open_files
from punto.sudoku import boards, generator
from punto.sudoku.links import Link, has_link


def _file_or_link(context: click.Context, argument: click.Parameter, text: str) -> Path | Link:
    if has_link(text) and not os.path.exists(text):
        return Link(text)
    click.Path(exists=True, dir_okay=False, allow_dash=True).convert(text, argument, context)
    return Path(text)


_file = click.argument("file", callback=_file_or_link)
_base = click.option(
    "--base",
    type=click.Choice([0, 1]),
    help="The number of a coordinate list's first row and column.",
)


@click.group()
def command() -> None:
    """Solve, generate and install sudoku boards.

    A FILE has nine lines of nine cells, one puzzle a line, or a count and then `x y value` lines.
    The .sdk, .sdm and .ss formats are read too, and `-` is standard input. A link that spells
    out the 81 cells may stand in the file, or in place of it.
    """


@command.command()
@_file
@_base
def solve(file: Path | Link, base: int | None) -> None:
    """Print the solution of each puzzle in FILE, as a line of 81 digits."""
    click.echo("\n".join(map(answers, boards.read_boards(file, base))))


@command.command()
@click.option(
    "--grade",
    type=click.Choice(GRADES, case_sensitive=False),
    default=GRADES[0],
    show_default=True,
    help="How hard, by the techniques needed.",
)
@click.option("--count", type=click.IntRange(1, 10_000), default=1, metavar="N", help="How many.")
@options.seed
def new(grade: str, count: int, seed: int | None) -> None:
    """Generate puzzles, one a line, with 0 for an empty cell."""
    for digits in islice(generator.puzzles(grade, seed), count):
        click.echo(digits)


@command.command()
@_file
@_base
@options.device
def add(file: Path | Link, base: int | None, data: Path | None, port: str | None) -> None:
    """Put the puzzles in FILE on the simulator or a board.

    If one of them is unsound, none is added.
    """
    offered = boards.read_playable(file, base)
    with open_files(data, port) as files:
        added, total = boards.install(files, offered)
    repeats = f" ({len(offered) - added:,} already there)" if added < len(offered) else ""
    noun = "board" if added == 1 else "boards"
    click.echo(
        f"Added {added:,} {noun}{repeats}; the device has {total:,}. "
        "In sudoku's menu, choose New board, then Own."
    )
