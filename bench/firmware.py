"""The firmware's costs on real MicroPython, for each panel size: `make bench`."""

import click
from rich.console import Console
from rich.table import Table

from bench import memory, stage, timing, traffic
from bench.esp32_model import slowdown
from bench.figure import Figure
from bench.flashed import HEAP
from sim.boards import BOARDS
from sim.errors import SimulatorError

ONE_OF_EACH_SIZE = ("reference", "feather-s2-reverse", "m5stack-core")
MEASURES = {
    "latency": timing.latency,
    "start-up": timing.start_up,
    "live-heap": memory.live_heap,
    "smallest-heap": memory.smallest_heap,
    "stage-heap": stage.smallest_heap,
    "first-hand": stage.first_hand,
    "traffic": traffic.traffic,
    "age": traffic.with_age,
}


@click.command()
@click.option("--only", "measures", type=click.Choice(list(MEASURES)), multiple=True)
@click.option("--board", "boards", type=click.Choice(list(BOARDS)), multiple=True)
@click.option("--heap", default=HEAP, show_default=True, help="In a board's bytes.")
def main(measures: tuple[str, ...], boards: tuple[str, ...], heap: int) -> None:
    """Print each figure beside its target. Fails only if Punto does not play in the heap."""
    boards = boards or ONE_OF_EACH_SIZE
    rows: dict[str, dict[str, Figure]] = {}
    for name in measures or MEASURES:
        for board in boards:
            try:
                figures = MEASURES[name](board, heap)
            except SimulatorError as error:
                raise click.ClickException(f"{name} on {board}: {error}") from None
            for figure in figures:
                rows.setdefault(figure.name, {})[board] = figure

    caption = f"Times are modelled, with an ESP32 {slowdown():.0f} times slower than this computer."
    table = Table("Figure", "Target", *boards, caption=caption)
    for name, row in rows.items():
        target = next(iter(row.values())).target()
        table.add_row(name, target, *(_cell(row.get(board)) for board in boards))
    Console(width=60 + 42 * len(boards)).print(table)


def _cell(figure: Figure | None) -> str:
    if figure is None:
        return ""
    text = f"{figure.value:,.{figure.digits}f}"
    if figure.is_missed():
        text += " [red]missed[/]"
    return f"{text} ({figure.note})" if figure.note else text


if __name__ == "__main__":
    main()
