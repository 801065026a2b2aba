"""`punto web`."""

import os
import threading
import time
import webbrowser
from contextlib import ExitStack, suppress
from pathlib import Path

import click

from firmware.storage.config import DEFAULT_API
from punto import options
from sim.card_server import CardServer
from sim.web.server import SiteServer
from sim.web.site import DEFAULT_BOARD, site_files, write_site

# A browser keeps a save for each port, so the usual one is always the same.
DEFAULT_PORT = 8032


@click.command()
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    metavar="N",
    help=f"Serve on this port, or with 0 on any free one.  [default: {DEFAULT_PORT}]",
)
@click.option(
    "--board",
    type=options.BOARD,
    default=DEFAULT_BOARD,
    show_default=True,
    metavar="NAME",
    help="The board to show first: a name from `punto boards`.",
)
@options.extra_game
@options.live
@options.api
@click.option(
    "--build",
    "folder",
    type=options.FOLDER,
    metavar="DIR",
    help="Serve nothing, but write a static site here.",
)
def command(
    port: int | None,
    board: str,
    game: Path | None,
    live: bool,
    api: str | None,
    folder: Path | None,
) -> None:
    """Play Punto's firmware in a browser, or write a site to publish.

    The page is served on this computer only, with cards from a stand-in server unless --live or
    --api is given. A site from --build draws them from deckofcardsapi.com unless --api is given.
    """
    if api == "":  # An unset shell variable must not select the live service.
        raise click.BadParameter("it is empty: give a URL, or leave it out", param_hint="--api")
    if live and api:
        raise click.UsageError("give --live or --api, not both")
    if folder and port is not None:
        raise click.UsageError("give --build or --port, not both")
    with options.plain_errors():
        if folder:
            _build(folder, board, game, api or DEFAULT_API)
        else:
            _serve(
                DEFAULT_PORT if port is None else port, board, game, DEFAULT_API if live else api
            )


def _build(folder: Path, board: str, game: Path | None, api: str) -> None:
    files = site_files(api, board, game)
    written = write_site(files, folder)
    size = sum(map(len, written.values()))
    click.echo(f"Wrote {len(written)} files, {size:,} bytes, to {folder}. Cards come from {api}.")
    for name in files.keys() - written.keys():
        note = f"Note: {folder / name} is your own, so the page uses it as it is."
        click.echo(f"{note} Delete it to get Punto's.", err=True)


def _serve(port: int, board: str, game: Path | None, api: str | None) -> None:
    with ExitStack() as stack, suppress(KeyboardInterrupt):
        try:
            server = stack.enter_context(SiteServer(port))
        except OSError as error:
            reason = os.strerror(error.errno or 0)
            raise click.ClickException(f"port {port}: {reason}. Choose another --port.") from None
        if not api:
            server.card_service = stack.enter_context(CardServer()).url
        server.files = site_files(api or server.url, board, game)
        click.echo(f"Punto is at {server.url}/")
        click.echo(f"Cards come from {api or 'a stand-in server on this computer'}. Ctrl-C stops.")
        # Opening a browser can block until that browser is closed.
        threading.Thread(target=webbrowser.open, args=[f"{server.url}/"], daemon=True).start()
        while True:
            time.sleep(3600)
