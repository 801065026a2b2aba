"""A device's flash, whether that is a simulator's folder, a littlefs image or a board."""

import shutil
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Protocol

import click

from firmware.storage.saves import SAVES
from punto import options
from punto.backups import image
from sim.backup.format import SIZE_LIMIT

littlefs_option = click.option(
    "--littlefs",
    is_flag=True,
    help="Use the data folder's littlefs image. This is the default if only that has a save.",
)


class Flash(Protocol):
    """Paths are as the firmware writes them, such as "saves/state"."""

    def exists(self, path: str) -> bool: ...

    def files_in(self, folder: str) -> list[str]:
        """The files at any depth, by their paths inside the folder. It need not exist."""

    def read(self, path: str) -> bytes:
        """If the file is too large for a backup, it reads only enough to show that."""

    def write(self, path: str, content: bytes) -> None:
        """This and `move` make the folders that they need."""

    def move(self, old: str, new: str) -> None: ...

    def remove_folder(self, folder: str) -> None:
        """Removes its contents too. It need not exist."""


@contextmanager
def open_flash(
    data: Path | None, port: str | None, littlefs: bool, to_change: bool = False
) -> Iterator[Flash]:
    """A board is stopped meanwhile, and restarted on leaving."""
    if port is not None and (data or littlefs):
        raise click.UsageError(f"give {'--data' if data else '--littlefs'} or --port, not both")
    if port is not None:
        from punto.backups.board import open_board  # The simulator's users need no mpremote.

        with open_board(port) as board:
            yield board
        return
    if data and not to_change and not (data / "flash").is_dir():
        problem = f"{data} holds no device: it has no flash folder"
        raise click.BadParameter(problem, param_hint="--data")
    with options.plain_errors():
        try:
            with _simulated(data or options.default_data(), littlefs, to_change) as folder:
                yield folder
        except OSError as error:
            raise click.ClickException(f"cannot use {error.filename}: {error.strerror}") from None


@contextmanager
def _simulated(data: Path, littlefs: bool, to_change: bool) -> Iterator[Flash]:
    chip = data / "flash.img"
    if chip.exists() and not littlefs:
        littlefs = not (data / "flash" / SAVES).exists()
        if not littlefs:
            note = f"Note: this uses {data / 'flash'}. For the image beside it, give --littlefs."
            click.echo(note, err=True)
    with ExitStack() as stack:
        if to_change:
            from sim.simulator import exclusive  # Slow to import, and reading needs no lock.

            stack.enter_context(exclusive(data))
        if not littlefs:
            yield Folder(data / "flash")
            return
        copy = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="punto-")))
        image.copy_saves_out(chip, copy)
        yield Folder(copy)
        if to_change:
            image.copy_saves_in(copy, chip)


class Folder:
    def __init__(self, root: Path) -> None:
        self._root = root

    def exists(self, path: str) -> bool:
        return (self._root / path).exists()

    def files_in(self, folder: str) -> list[str]:
        top = self._root / folder
        return [path.relative_to(top).as_posix() for path in top.rglob("*") if path.is_file()]

    def read(self, path: str) -> bytes:
        with (self._root / path).open("rb") as file:
            return file.read(SIZE_LIMIT + 1)

    def write(self, path: str, content: bytes) -> None:
        self._with_its_folder(path).write_bytes(content)

    def move(self, old: str, new: str) -> None:
        (self._root / old).rename(self._with_its_folder(new))

    def remove_folder(self, folder: str) -> None:
        if self.exists(folder):
            shutil.rmtree(self._root / folder)

    def _with_its_folder(self, path: str) -> Path:
        (self._root / path).parent.mkdir(parents=True, exist_ok=True)
        return self._root / path
