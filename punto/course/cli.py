"""What the four commands share: their options, and tables that are saved however a run ends."""

import signal
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from types import FrameType

import click

from punto.course.store import FULL, Store, TableError
from punto.course.table import Table
from punto.course.wire import SILENCE_SECONDS

_INTERRUPTED = 130
_STOP_SIGNALS = [stop for stop in signal.Signals if stop.name in ("SIGINT", "SIGTERM", "SIGHUP")]

games_argument = click.argument("games", type=click.IntRange(min=1))
seed_option = click.option("--seed", type=click.IntRange(min=0), help="Make the run repeatable.")
tables_option = click.option(
    "--tables",
    type=click.Path(file_okay=False, path_type=Path),
    default="data",
    show_default=True,
    help="The folder that holds qtable and qtablecount.",
)


def _refuse_nan(_context: click.Context, _option: click.Parameter, seconds: float) -> float:
    if not seconds > 0:
        raise click.BadParameter(f"{seconds} is not a number of seconds.")
    return seconds


timeout_option = click.option(
    "--timeout",
    type=click.FloatRange(0, 86400, min_open=True),
    callback=_refuse_nan,
    default=SILENCE_SECONDS,
    show_default=True,
    metavar="SECONDS",
    help="How long to wait for a message.",
)


def cause_of(error: OSError | UnicodeError) -> str:
    """Why an address could not be used."""
    if isinstance(error, UnicodeError):
        return "not a valid host name"
    return (error.strerror or str(error)).partition(" (while")[0]


def load(folder: Path, start_empty: bool) -> Store:
    with _table_errors():
        store = Store(folder, start_empty)
    if store.replaced:
        click.echo(
            f"Another program has changed {store.replaced} of the cells in {folder}. "
            f"There its values replace those in {FULL}.",
            err=True,
        )
    return store


@contextmanager
def learning(folder: Path, start_empty: bool) -> Iterator[Table]:
    """Load the table, and save what it has learnt however the block ends."""
    store = load(folder, start_empty)
    with _table_errors():
        store.check_writable()
    with stoppable():
        try:
            yield store.table
        finally:
            with _on_stop(signal.SIG_IGN), _table_errors():
                if store.has_learnt():
                    store.save()
                    click.echo(f"Saved the tables in {folder}", err=True)


@contextmanager
def stoppable() -> Iterator[None]:
    """Let Ctrl-C, `kill` and a closed terminal all unwind the block, and then exit."""
    try:
        with _on_stop(signal.default_int_handler):
            yield
    except KeyboardInterrupt:
        click.echo("Interrupted", err=True)
        raise click.exceptions.Exit(_INTERRUPTED) from None


@contextmanager
def _on_stop(
    handler: Callable[[int, FrameType | None], object] | signal.Handlers,
) -> Iterator[None]:
    before = {stop: signal.getsignal(stop) for stop in _STOP_SIGNALS}
    for stop, current in before.items():
        if current != signal.SIG_IGN or stop == signal.SIGINT:  # Respect nohup.
            signal.signal(stop, handler)
    try:
        yield
    finally:
        for stop, current in before.items():
            signal.signal(stop, current)


@contextmanager
def _table_errors() -> Iterator[None]:
    try:
        yield
    except TableError as error:
        raise click.ClickException(str(error)) from error
