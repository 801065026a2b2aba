"""`punto strategy`."""

import json
from pathlib import Path

import click

from punto import terminal
from punto.course import chart, options, runs


@click.command()
@options.tables
@click.option("--json", "as_json", is_flag=True, help="Print JSON in place of the chart.")
def command(tables: Path, as_json: bool) -> None:
    """Chart the learnt policy against the best one, with its exact return per hand."""
    table = runs.load(tables, start_empty=False).table
    if as_json:
        click.echo(json.dumps(chart.as_json(table)))
    else:
        terminal.console().print(chart.as_chart(table))
