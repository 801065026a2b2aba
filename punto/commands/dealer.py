"""`punto dealer`."""

import click

from punto.course import cli
from punto.course.dealer import PACE_MS, Dealer, listen


@click.command("dealer")
@cli.games_argument
@click.argument("port", type=click.IntRange(0, 65535))
@click.option(
    "--host",
    default="127.0.0.1",
    show_default=True,
    metavar="ADDRESS",
    help="Where to listen; 0.0.0.0 lets other computers in.",
)
@click.option(
    "--pace",
    type=click.IntRange(0, 60_000),
    default=PACE_MS,
    show_default=True,
    metavar="MS",
    help="The pause between messages, which C players need; 0 for none.",
)
@cli.seed_option
@cli.timeout_option
def command(games: int, port: int, host: str, pace: int, seed: int | None, timeout: float) -> None:
    """Deal GAMES games of blackjack to each player that connects to PORT (0 picks a free one)."""
    if not host.strip():  # To a socket, that would mean every address.
        raise click.BadParameter("the address is empty.", param_hint="--host")
    try:
        listener = listen(host, port)
    except (OSError, UnicodeError) as error:
        cause = cli.cause_of(error)
        raise click.ClickException(f"cannot listen on {host}:{port}: {cause}") from error

    dealer = Dealer(games, pace, timeout, seed, announce=lambda news: click.echo(news, err=True))
    with listener, cli.stoppable():
        try:
            click.echo(f"Listening on {host}:{listener.getsockname()[1]}")
            dealer.serve(listener)
        finally:
            for visit in dealer.visits:
                ending = f"; {visit.fault}" if visit.fault else ""
                click.echo(f"{visit.name}: {visit.score}{ending}")
    if all(visit.fault for visit in dealer.visits):
        raise click.ClickException("no player finished its games")
