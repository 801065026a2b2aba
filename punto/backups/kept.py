"""Backups as files on this computer."""

import os
import tempfile
from itertools import count
from pathlib import Path

import click

from punto.reading.files import read_bytes
from sim.backup import format as backup


def read_backup(path: Path) -> dict[str, bytes]:
    try:
        return backup.unpack(read_bytes(path, backup.SIZE_LIMIT))
    except OSError as error:
        raise click.ClickException(f"{path} was not restored: {error.strerror}") from None
    except ValueError as error:
        raise click.ClickException(f"{path} was not restored: {error}") from None


def write_backup(files: dict[str, bytes], path: Path) -> None:
    """It replaces an earlier backup only once it is whole, and never replaces any other file."""
    try:
        if path.exists() and not _may_replace(path):
            raise ValueError("it is there already, and is not a Punto backup")
        packed = backup.pack(files)
        path.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=path.parent, prefix=".") as folder:
            with Path(folder, path.name).open("wb") as unfinished:
                unfinished.write(packed)
                unfinished.flush()
                os.fsync(unfinished.fileno())
            os.replace(unfinished.name, path)
    except OSError as error:
        raise click.ClickException(f"cannot write {path}: {error.strerror}") from None
    except ValueError as error:
        raise click.ClickException(f"cannot write {path}: {error}") from None


def keep_replaced(files: dict[str, bytes], folder: Path) -> Path:
    """Write a backup under a name that is not yet taken, and return its path."""
    paths = (folder / f"replaced-{number}.txt" for number in count(1))
    path = next(path for path in paths if not path.exists())
    write_backup(files, path)
    return path


def _may_replace(path: Path) -> bool:
    if not path.is_file():
        return False
    with path.open("rb") as file:
        start = file.read(64)
    return not start or backup.is_backup(start)
