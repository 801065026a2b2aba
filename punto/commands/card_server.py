"""`punto card-server`."""

import errno
import signal
import sys
import time
from contextlib import suppress
from pathlib import Path

import click

from punto import options
from sim.card_server import FAULTS, CardServer


class _CommandListingFaults(click.Command):
    def format_epilog(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Faults"):
            formatter.write_dl(list(FAULTS.items()))


@click.command(cls=_CommandListingFaults)
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    default=0,
    metavar="N",
    help="The port on 127.0.0.1. The default is any free one.",
)
@click.option(
    "--fault",
    "faults",
    type=click.Choice(list(FAULTS), case_sensitive=False),
    multiple=True,
    metavar="NAME",
    help="Misbehave in one of the ways below. May be repeated.",
)
@options.seed
@click.option(
    "--tls",
    "root_file",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Serve HTTPS. This new file holds the throw-away root while the server runs.",
)
def command(port: int, faults: tuple[str, ...], seed: int | None, root_file: Path | None) -> None:
    """Run the stand-in for deckofcardsapi.com until Ctrl-C, and print its URL."""
    for fault in faults:
        if fault.startswith("tls-") and root_file is None:
            raise click.UsageError(f"The fault {fault} needs HTTPS: add --tls FILE.")
    server = _listen(port, seed, tls=root_file is not None)
    server.faults.update(faults)
    with server, suppress(KeyboardInterrupt):
        if root_file:
            _lend_root(root_file, server.root_pem)
        signal.signal(signal.SIGTERM, lambda *_: sys.exit())  # Tidy up after `kill` too.
        click.echo(server.url)
        while True:
            time.sleep(3600)


def _listen(port: int, seed: int | None, tls: bool) -> CardServer:
    try:
        return CardServer(seed=seed, port=port, tls=tls)
    except OSError as error:
        reason = "it is already in use" if error.errno == errno.EADDRINUSE else error.strerror
        raise click.ClickException(
            f"Cannot listen on port {port}: {reason}. Choose another, or leave --port out."
        ) from error


def _lend_root(file: Path, pem: bytes) -> None:
    """Writes the root to a new file, and deletes that when the command ends."""
    try:
        with file.open("xb") as stream:
            stream.write(pem)
    except OSError as error:
        raise click.ClickException(f"Cannot create {file}: {error.strerror}.") from error
    click.get_current_context().call_on_close(lambda: file.unlink(missing_ok=True))
