"""`punto odds`."""

import json
from fractions import Fraction

import click
from rich import box
from rich.table import Table

from punto import terminal
from punto.baccarat.odds import MAX_DECKS, ShoeOdds, composition, exact_odds, shoe_without
from punto.reading.cards import parse_cards


@click.command()
@click.option(
    "--decks",
    type=click.IntRange(1, MAX_DECKS),
    default=8,
    show_default=True,
    metavar="N",
    help="Decks in the full shoe.",
)
@click.option(
    "--seen",
    multiple=True,
    metavar="CODES",
    help="Cards that have left the shoe, such as AS,0H,KD (0H or 10H is the ten of hearts).",
)
@click.option("--json", "as_json", is_flag=True, help="Print the exact counts and edges as JSON.")
def command(decks: int, seen: tuple[str, ...], as_json: bool) -> None:
    """Print the exact odds and house edge of every baccarat bet on the next coup."""
    try:
        shoe = shoe_without(parse_cards(" ".join(seen)), decks)
    except ValueError as error:
        raise click.BadParameter(str(error), param_hint="--seen") from error
    odds = exact_odds(shoe)
    if as_json:
        click.echo(json.dumps(_report(decks, shoe, odds)))
    else:
        terminal.console().print(_table(f"{decks}-deck shoe, {sum(shoe)} cards left", odds))


def _report(decks: int, shoe: list[int], odds: ShoeOdds) -> dict[str, object]:
    return {
        "decks": decks,
        "cards_left": sum(shoe),
        **composition(shoe),
        "by_suit": [shoe[ace : ace + 13] for ace in range(0, 52, 13)],
        "counts": odds.counts,
        "edge_percent": {name: float(round(100 * bet.edge, 6)) for name, bet in odds.bets.items()},
    }


def _table(title: str, odds: ShoeOdds) -> Table:
    caption = "A negative edge favours the bettor."
    table = Table("Bet", title=title, caption=caption, box=box.SIMPLE_HEAD)
    for heading in "Wins", "Pushes", "House edge":
        table.add_column(heading, justify="right", no_wrap=True)
    for bet in odds.bets.values():
        pushes = _percent(bet.pushes) if bet.pushes else ""
        style = "green" if bet.edge < 0 else None
        table.add_row(bet.title, _percent(bet.wins), pushes, _percent(bet.edge), style=style)
    return table


def _percent(share: Fraction) -> str:
    return f"{float(share):.4%}"
