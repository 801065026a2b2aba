"""The progress bar for anything that is counted in bytes."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial

from rich.progress import BarColumn, DownloadColumn, Progress, TimeRemainingColumn

from punto import terminal


@contextmanager
def bar(title: str, total: int | None) -> Iterator[Callable[[int], None]]:
    """Gives a function to call with the size of each piece. A total of 0 shows no bar."""
    columns = title, BarColumn(), DownloadColumn(), TimeRemainingColumn()
    with Progress(*columns, console=terminal.console(stderr=True), disable=total == 0) as progress:
        yield partial(progress.advance, progress.add_task("", total=total))
