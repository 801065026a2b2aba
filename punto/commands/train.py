"""`punto train`."""

from pathlib import Path

import click
from rich.progress import MofNCompleteColumn, Progress

from punto import terminal
from punto.course import options, runs
from punto.course.exact import expected_return
from punto.course.learner import train
from punto.course.table import policy_of


@click.command()
@options.games
@options.tables
@options.seed
def command(games: int, tables: Path, seed: int | None) -> None:
    """Learn from GAMES games of blackjack, with no dealer to connect to, adding to the tables."""
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    with (
        runs.learning(tables, start_empty=True) as table,
        Progress(*columns, console=terminal.console(stderr=True)) as progress,
    ):
        task = progress.add_task("Training", total=games)
        for played in train(table, games, seed):
            progress.update(task, completed=played)
    click.echo(f"Return per hand: {expected_return(policy_of(table)):+.4%}")
