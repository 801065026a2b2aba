"""`punto roads`."""

import json

import click
from rich.segment import Segments

from punto import terminal
from punto.baccarat.results.reading import read_shoes
from punto.baccarat.results.words import ResultsError, Shoe
from punto.baccarat.roads import describe, draw


@click.command()
@click.argument("results", nargs=-1, required=True)
@click.option(
    "--column",
    metavar="NAME|N",
    help="The heading or number of a file's column of winners, where that is not evident.",
)
@click.option("--json", "as_json", is_flag=True, help="Print every road's cells as JSON.")
def command(results: tuple[str, ...], column: str | None, as_json: bool) -> None:
    """Draw baccarat's five scoreboards for a table's RESULTS, such as BPPTB.

    Give one letter a coup, oldest first: B for Banker, P for Player and T for a tie. Words,
    Chinese characters, lower case, spaces and commas are fine.

    Or give a file, or - for standard input: text, JSON, or CSV with a shoe a row or a hand a row.
    Each shoe gets its own boards, with the pairs that the file names.
    """
    try:
        shoes = read_shoes(results, column)
    except ResultsError as error:
        raise click.BadParameter(f"{error}.", param_hint="RESULTS") from error
    if remarks := [shoe.remark for shoe in shoes if shoe.remark]:
        click.echo(f"Note: {remarks[0]}.", err=True)
    if not as_json:
        _print_boards(shoes)
    elif len(shoes) == 1:
        click.echo(json.dumps(describe(shoes[0])))
    else:
        click.echo(json.dumps([{"shoe": shoe.name} | describe(shoe) for shoe in shoes]))


def _print_boards(shoes: list[Shoe]) -> None:
    console = terminal.console()
    for number, shoe in enumerate(shoes, 1):
        if number > 1:
            click.echo()
        if len(shoes) > 1:
            name = f" ({shoe.name})" if shoe.name not in ("", str(number)) else ""
            click.echo(f"== Shoe {number} of {len(shoes)}{name} ==")
        console.print(Segments(draw(shoe, console.width)), crop=False)
