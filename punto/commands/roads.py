"""`punto roads`."""

import json

import click

from punto import terminal
from punto.baccarat.roads import describe, draw, parse_results


@click.command()
@click.argument("results", nargs=-1, required=True)
@click.option("--json", "as_json", is_flag=True, help="Print every road's cells as JSON.")
def command(results: tuple[str, ...], as_json: bool) -> None:
    """Draw baccarat's five scoreboards for a table's RESULTS, such as BPPTB.

    Give one letter a coup, oldest first: B for Banker, P for Player and T for a tie.
    Lower case, spaces and commas are fine.
    """
    try:
        letters = parse_results("".join(results))
    except ValueError as error:
        raise click.BadParameter(str(error), param_hint="RESULTS") from error
    if as_json:
        click.echo(json.dumps(describe(letters)))
        return
    console = terminal.console()
    for line in draw(letters, console.width):
        line.rstrip()
        console.print(line)
