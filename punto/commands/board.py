"""`punto board`."""

from pathlib import Path

import click

from punto import options
from punto.driving import drive_board
from sim.simulator import Options
from sim.virtual_board import virtual_board


@click.command()
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    required=True,
    metavar="N",
    help="Serve the REPL on socket://127.0.0.1:N. 0 takes any free port.",
)
@options.simulated_board
@click.option("--data", type=options.FOLDER, metavar="DIR", help="Keep its flash for the next run.")
@click.option("--empty", is_flag=True, help="Start with no MicroPython, as a new chip does.")
@click.option("--reset-on-open", is_flag=True, help="Reset it whenever its port is opened.")
@options.heap
@options.seed
@options.front_end
def command(
    port: int,
    board: str,
    data: Path | None,
    empty: bool,
    reset_on_open: bool,
    heap: int | None,
    seed: int | None,
    scale: int | None,
    headless: bool,
    script: Path | None,
) -> None:
    """Run a virtual board, blank at first, for `punto flash` or mpremote to install on.

    A script's commands wait until Punto has booted on it.
    """
    chosen = Options(board=board, runtime="micropython", heap=heap, data=data, seed=seed)
    with options.plain_errors(), virtual_board(chosen, port, reset_on_open, empty) as device:
        click.echo(
            f"The board is on {device.url}. To install Punto:\n"
            f"  punto flash --port {device.url} --board {board}",
            err=True,
        )
        drive_board(device, device.keep_pace, headless, script, scale)
