"""`punto dealer`."""

import click

from punto.course import options, runs
from punto.course.dealer import PACE_MS, Dealer, listen
from punto.course.wire import cause_of


@click.command()
@options.games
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
@options.seed
@options.timeout
def command(games: int, port: int, host: str, pace: int, seed: int | None, timeout: float) -> None:
    """Deal GAMES games of blackjack to each player that connects to PORT.

    Port 0 takes any free one. The dealer exits when the last player has left.
    """
    if not host.strip():  # To a socket, that would mean every address.
        raise click.BadParameter("the address is empty.", param_hint="--host")
    try:
        listener = listen(host, port)
    except (OSError, UnicodeError) as error:
        cause = cause_of(error)
        raise click.ClickException(f"cannot listen on {host}:{port}: {cause}") from error

    dealer = Dealer(games, pace, timeout, seed, announce=lambda news: click.echo(news, err=True))
    with listener, runs.stoppable():
        try:
            click.echo(f"Listening on {host}:{listener.getsockname()[1]}")
            dealer.serve(listener)
        finally:
            for visit in dealer.visits:
                ending = f"; {visit.fault}" if visit.fault else ""
                click.echo(f"{visit.name}: {visit.score}{ending}")
    if all(visit.fault for visit in dealer.visits):
        raise click.ClickException("no player finished its games")
