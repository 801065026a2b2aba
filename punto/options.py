"""What several commands' options have in common."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import click
import platformdirs

from firmware.boards import catalog
from firmware.storage.config_keys import KEYS
from sim.errors import SimulatorError

BOARD = click.Choice(catalog.NAMES, case_sensitive=False)
FOLDER = click.Path(file_okay=False, path_type=Path)


def default_data() -> Path:
    """Where the simulated device lives when no --data is given."""
    return platformdirs.user_data_path("punto") / "device"


def service_url(_context: click.Context, _option: click.Parameter, url: str | None) -> str | None:
    """A callback that reads a URL as the firmware reads its config's."""
    try:
        return url and str(KEYS["api"](url))
    except ValueError as error:
        raise click.BadParameter(f"it {error}") from None


@contextmanager
def plain_errors() -> Iterator[None]:
    try:
        yield
    except SimulatorError as error:
        raise click.ClickException(str(error)) from None
