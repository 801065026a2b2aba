"""`punto player`."""

from pathlib import Path

import click

from punto.course import options, runs
from punto.course.learner import Learner
from punto.course.player import play
from punto.course.wire import Link, PeerError, cause_of, connect

_MAX_NAME_BYTES = 24  # One C dealer reads 30 bytes at a time.


@click.command()
@click.argument("name")
@click.argument("host")
@click.argument("port", type=click.IntRange(1, 65535))
@click.option("--train", is_flag=True, help="Explore, and start empty if there are no tables.")
@options.tables
@options.timeout
def command(name: str, host: str, port: int, train: bool, tables: Path, timeout: float) -> None:
    """Play blackjack as NAME against the dealer at HOST and PORT, learning from each game."""
    if not name.isprintable() or " " in name or not 0 < len(name.encode()) <= _MAX_NAME_BYTES:
        raise click.BadParameter(
            f"use 1 to {_MAX_NAME_BYTES} bytes, with no spaces or control characters.",
            param_hint="NAME",
        )
    with runs.learning(tables, start_empty=train) as table:
        try:
            connection = connect(host, port, timeout)
        except (OSError, UnicodeError) as error:
            cause = cause_of(error)
            raise click.ClickException(f"cannot connect to {host}:{port}: {cause}") from error

        learner = Learner(table, explore=train)
        try:
            with connection:
                play(Link(connection, timeout), name, learner)
        except PeerError as error:
            raise click.ClickException(f"the dealer {error}") from error
        finally:
            click.echo(f"{name}: {learner.score}")
