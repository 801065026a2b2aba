"""A folder of table files, saved all or nothing and safe for several players to share."""

import os
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import TypeVar

from filelock import FileLock

from punto.course import formats
from punto.course.table import Table, copy_of, empty_table
from punto.reading.files import read_lines

MEANS, COUNTS, FULL = "qtable", "qtablecount", "qtable.punto"
MAX_FILE_BYTES = 1_000_000
_LOCK_SECONDS = 10

Parsed = TypeVar("Parsed")


class TableError(Exception):
    """The tables cannot be read or written. The message names the file and the cause."""


class Store:
    """The `table` in a folder. `replaced` counts the cells that another program has changed."""

    def __init__(self, folder: Path, start_empty: bool) -> None:
        self.folder = folder
        self._lock = FileLock(folder / ".qtable.lock", timeout=_LOCK_SECONDS)
        with ExitStack() as held, self._explaining("read"):
            if folder.is_dir():
                with suppress(OSError):  # A read-only folder can be read all the same.
                    held.enter_context(self._lock)
            self.table, self.replaced = self._read(start_empty)
        self._as_loaded = copy_of(self.table)

    def has_learnt(self) -> bool:
        return self.table != self._as_loaded

    def check_writable(self) -> None:
        """Fail now, rather than when there is something to lose."""
        with self._explaining("write"):
            self.folder.mkdir(parents=True, exist_ok=True)
            probe = self.folder / f".qtable.{os.getpid()}"
            probe.touch()
            probe.unlink()

    def save(self) -> None:
        """Add the games played since loading to the files, which others may have added to too."""
        self.check_writable()
        with self._explaining("write"), self._lock:
            self._finish_saving()
            latest, _ = self._read(start_empty=True)
            for situation, moves in latest.items():
                for saved, now, before in zip(
                    moves, self.table[situation], self._as_loaded[situation], strict=True
                ):
                    saved.add(now.sum - before.sum, now.count - before.count)
            self._write(latest)
        self._as_loaded = copy_of(self.table)

    def _read(self, start_empty: bool) -> tuple[Table, int]:
        means = self._parse(MEANS, formats.parse_means)
        counts = self._parse(COUNTS, formats.parse_counts)
        full = self._parse(FULL, formats.parse_full)
        if not start_empty and (means is None or counts is None):
            missing = self.folder / (MEANS if means is None else COUNTS)
            remedy = (
                f"`punto train 1` writes it again from {FULL}"
                if full
                else "Make it with `punto train 5000000` or `punto player --train`"
            )
            raise TableError(
                f"{missing} is missing. {remedy}, or name another folder with --tables."
            )
        if means is None:  # Counts say nothing without their averages.
            return full or empty_table(), 0
        return formats.combine(full, means, counts)

    def _parse(self, name: str, parse: Callable[[str], Parsed]) -> Parsed | None:
        path = self._draft(name) if name in self._unfinished() else self.folder / name
        try:
            return parse("\n".join(read_lines(path, MAX_FILE_BYTES)))
        except FileNotFoundError:
            return None
        except formats.FormatError as error:
            raise TableError(f"{path}, {error}. The tables were left as they are.") from error

    def _write(self, table: Table) -> None:
        """Three files cannot be renamed at once, so the first rename is what commits the save.

        Our own file's draft is written first and renamed first. While it exists, the other drafts
        are ignored; once it is gone, they are whole, and stand for their files until renamed.
        """
        for name, text in (
            (FULL, formats.format_full(table)),
            (MEANS, formats.format_means(table)),
            (COUNTS, formats.format_counts(table)),
        ):
            with self._draft(name).open("wb") as file:
                file.write(text.encode())
                file.flush()
                os.fsync(file.fileno())
        self._draft(FULL).replace(self.folder / FULL)
        self._finish_saving()

    def _finish_saving(self) -> None:
        for name in self._unfinished():
            self._draft(name).replace(self.folder / name)

    def _unfinished(self) -> list[str]:
        if self._draft(FULL).exists():
            return []
        return [name for name in (MEANS, COUNTS) if self._draft(name).exists()]

    def _draft(self, name: str) -> Path:
        return self.folder / f".{name}.draft"

    @contextmanager
    def _explaining(self, verb: str) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            where = error.filename or self.folder
            raise TableError(f"cannot {verb} {where}: {error.strerror or error}") from error
