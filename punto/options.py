"""What several commands' options have in common."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TypeVar

import click
import platformdirs

from firmware.boards import catalog
from firmware.storage.config_keys import KEYS
from sim.errors import SimulatorError

BOARD = click.Choice(catalog.NAMES, case_sensitive=False)
FOLDER = click.Path(file_okay=False, path_type=Path)
FILE = click.Path(exists=True, dir_okay=False, path_type=Path)

_Command = TypeVar("_Command", bound=Callable[..., object])


def _service_url(_context: click.Context, _option: click.Parameter, url: str | None) -> str | None:
    """Reads it as the firmware reads its config's."""
    try:
        return url and str(KEYS["api"](url))
    except ValueError as error:
        raise click.BadParameter(f"it {error}") from None


simulated_board = click.option(
    "--board",
    type=BOARD,
    default=catalog.DEFAULT,
    show_default=True,
    metavar="NAME",
    help="A name from `punto boards`.",
)
extra_game = click.option(
    "--game",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    metavar="PATH",
    help="Add the game in this folder.",
)
live = click.option("--live", is_flag=True, help="Draw cards from deckofcardsapi.com.")
api = click.option(
    "--api", metavar="URL", callback=_service_url, help="Draw cards from URL/api/deck/."
)
heap = click.option(
    "--heap",
    type=click.IntRange(16_000, 1 << 30),
    metavar="BYTES",
    help="Cap MicroPython's heap with the radio on. 112000 is an ESP32 without PSRAM.",
)
seed = click.option("--seed", type=int, metavar="N", help="Make the run repeatable.")


def device(command: _Command) -> _Command:
    """Adds --data and --port, whose values are for `open_files`."""
    data = click.option(
        "--data",
        type=FOLDER,
        metavar="DIR",
        help="A simulated device. The default is the one that `punto play` uses.",
    )
    port = click.option("--port", metavar="PORT", help="A board's serial port, or `auto`.")
    return data(port(command))


def front_end(command: _Command) -> _Command:
    """Adds --scale, --headless and --script, whose values are for `punto.driving`."""
    scale = click.option(
        "--scale", type=click.IntRange(1, 12), metavar="N", help="Zoom the window."
    )
    headless = click.option(
        "--headless",
        is_flag=True,
        help="No window: read a script from standard input, and write the event log.",
    )
    script = click.option("--script", type=FILE, help="Read the script from a file.")
    return scale(headless(script(command)))


def default_data() -> Path:
    """Where the simulated device lives when no --data is given."""
    return platformdirs.user_data_path("punto") / "device"


@contextmanager
def plain_errors() -> Iterator[None]:
    try:
        yield
    except SimulatorError as error:
        raise click.ClickException(str(error)) from None
