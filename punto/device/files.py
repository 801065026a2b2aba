"""The files of a device: the simulator's flash folder, or a board's flash."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Protocol

import click

from punto import options

READ_LIMIT = 65_536


class Files(Protocol):
    """Paths are as the firmware writes them, such as "saves/state"."""

    def read(self, path: str, most: int = READ_LIMIT) -> bytes | None:
        """The first `most` bytes, or None if there is no such file."""

    def write(self, path: str, content: bytes) -> None:
        """All or nothing. Makes the folders that it needs."""


@contextmanager
def open_files(data: Path | None, port: str | None) -> Iterator[Files]:
    """A board is stopped meanwhile, and restarted on leaving."""
    if port is None:
        data = data or options.default_data()
        if (data / "flash.img").exists():
            click.echo(
                f"Note: this uses {data / 'flash'}, not the littlefs image beside it. To reach "
                "that, run `punto board --data` on it and use --port.",
                err=True,
            )
        yield _Folder(data)
    elif data:
        raise click.UsageError("give --data or --port, not both")
    else:
        from punto.flashing.remote import connected  # The simulator's users need no mpremote.

        with connected(port) as remote:
            yield remote


class _Folder:
    def __init__(self, data: Path) -> None:
        self._flash = data / "flash"

    def read(self, path: str, most: int = READ_LIMIT) -> bytes | None:
        source = self._flash / path
        try:
            with source.open("rb") as file:
                return file.read(most)
        except FileNotFoundError:
            return None
        except OSError as error:
            raise click.ClickException(f"cannot read {source}: {error.strerror}") from None

    def write(self, path: str, content: bytes) -> None:
        target = self._flash / path
        try:
            target.parent.mkdir(parents=True, exist_ok=True)
            with tempfile.TemporaryDirectory(dir=target.parent, prefix=".") as folder:
                unfinished = Path(folder, target.name)
                unfinished.touch(0o600)  # config.json holds a password.
                unfinished.write_bytes(content)
                os.replace(unfinished, target)
        except OSError as error:
            raise click.ClickException(f"cannot write {target}: {error.strerror}") from None
