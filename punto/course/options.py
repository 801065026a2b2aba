"""The arguments and options that the four commands share."""

from pathlib import Path

import click

from punto.course.wire import SILENCE_SECONDS

games = click.argument("games", type=click.IntRange(min=1))
seed = click.option(
    "--seed", type=click.IntRange(min=0), metavar="N", help="Make the run repeatable."
)
tables = click.option(
    "--tables",
    type=click.Path(file_okay=False, path_type=Path),
    default="data",
    show_default=True,
    metavar="DIR",
    help="The folder that holds qtable and qtablecount.",
)


def _refuse_nan(_context: click.Context, _option: click.Parameter, seconds: float) -> float:
    if not seconds > 0:
        raise click.BadParameter(f"{seconds} is not a number of seconds.")
    return seconds


timeout = click.option(
    "--timeout",
    type=click.FloatRange(0, 86400, min_open=True),
    callback=_refuse_nan,
    default=SILENCE_SECONDS,
    show_default=True,
    metavar="SECONDS",
    help="How long to wait for a message.",
)
