"""`punto history`."""

from pathlib import Path

import click
from rich.table import Column, Table

from firmware.cards.card import code
from firmware.games.baccarat import roads
from firmware.games.baccarat.history import Hand
from firmware.games.baccarat.stakes import bet_name
from firmware.money import amount, signed
from punto import options, terminal
from punto.baccarat import history, scorecard
from punto.backups import saves
from punto.backups.flash import littlefs_option, open_flash


@click.command()
@options.device
@littlefs_option
@click.option(
    "--game",
    type=click.Choice(["baccarat", "scorecard"], case_sensitive=False),
    default="baccarat",
    show_default=True,
    help="Whose hands to show.",
)
@click.option("--csv", "as_csv", is_flag=True, help="Write the hands as CSV.")
def command(data: Path | None, port: str | None, littlefs: bool, game: str, as_csv: bool) -> None:
    """Show a device's latest baccarat hands and its totals, or the shoes on its Scorecard."""
    with open_flash(data, port, littlefs) as flash:
        files = saves.read(flash)
    if game == "scorecard":
        _show_scorecard(files, as_csv)
    else:
        _show_baccarat(files, as_csv)


def _show_scorecard(files: dict[str, bytes], as_csv: bool) -> None:
    sheets = scorecard.read(files)
    scored = [sheet for sheet in sheets if sheet.results]
    if as_csv:
        click.echo(scorecard.as_csv(scored), nl=False)
    elif not scored:
        click.echo("No hand is on this device's Scorecard.")
    else:
        for sheet in scored:
            winners = "".join(roads.read(mark)[0][0] for mark in sheet.results).upper()
            wins = ", ".join(
                f"{side} {winners.count(side[0])}" for side in ("Player", "Banker", "Tie")
            )
            click.echo(f"Shoe {sheet.number}: {wins}\n  {winners}")
    if note := scorecard.what_is_gone(sheets):
        click.echo(note, err=as_csv)


def _show_baccarat(files: dict[str, bytes], as_csv: bool) -> None:
    hands, totals, bankroll = history.read(files)
    if as_csv:
        click.echo(history.as_csv(hands), nl=False)
    elif not totals:
        click.echo("No baccarat hand has been played on this device.")
    else:
        console = terminal.console()
        if not console.is_terminal:
            console.width = 200  # One line a hand, for grep.
        console.print(_table(hands))
        wins = (f"{bet_name(side)} {totals.get(side, 0):,}" for side in ("player", "banker", "tie"))
        click.echo(
            f"\nHands {totals.get('hands', 0):,}: {', '.join(wins)}\n"
            f"Staked {amount(totals.get('staked', 0))}, net {signed(totals.get('net', 0))}, "
            f"credits now {amount(bankroll)}"
        )
        if "expected" in totals:
            click.echo(history.what_was_expected(totals))
    if note := history.what_is_gone(hands, totals):
        click.echo(note, err=as_csv)


def _table(hands: list[Hand]) -> Table:
    number, net, credits = (Column(name, justify="right") for name in ("Hand", "Net", "Credits"))
    columns = number, "Player", "Banker", "Winner", "Bets", net, credits
    table = Table(*columns, box=None, pad_edge=False)
    for hand in hands:
        coup = hand.coup
        lower, higher = sorted((coup.player_total, coup.banker_total))
        bets = ", ".join(f"{bet_name(bet)} {amount(stake)}" for bet, stake in hand.bets.items())
        table.add_row(
            str(hand.number),
            _cards(coup.player),
            _cards(coup.banker),
            f"{bet_name(coup.winner)} {higher} to {lower}",
            bets or "none",
            signed(hand.net),
            amount(hand.bankroll),
        )
    return table


def _cards(hand: list[int]) -> str:
    """A card's code has 0 for the ten, where people write 10."""
    return " ".join(code(card).replace("0", "10") for card in hand)
