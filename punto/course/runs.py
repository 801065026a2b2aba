"""Stops a run cleanly, and saves its tables however it ends."""

import signal
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from types import FrameType

import click

from punto.course.store import FULL, MEANS, Store, TableError
from punto.course.table import Table

_INTERRUPTED = 130
_STOP_SIGNALS = [stop for stop in signal.Signals if stop.name in ("SIGINT", "SIGTERM", "SIGHUP")]


def load(folder: Path, start_empty: bool) -> Store:
    with _table_errors():
        store = Store(folder, start_empty)
    if store.replaced:
        click.echo(
            f"Another program has changed {store.replaced} of the cells in {folder}. "
            f"There its values replace those in {FULL}.",
            err=True,
        )
    if (folder / FULL).exists() and not (folder / MEANS).exists():
        click.echo(
            f"{folder / MEANS} is missing, so this goes on from {FULL}. "
            "To start afresh, delete that too.",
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
