"""`punto flash`."""

from pathlib import Path

import click

from firmware import GAMES, VERSION
from firmware.boards import identity
from firmware.storage import networks
from punto import options
from punto.device import config_edits, config_file
from punto.flashing import image, install, installed, micropython, password, ports, progress, trees
from punto.flashing.remote import Remote, connected
from punto.flashing.target import Target


@click.command()
@click.option("--port", metavar="PORT", help="Its serial port. Found by USB id if left out.")
@click.option(
    "--board",
    type=options.BOARD,
    metavar="NAME",
    help="A name from `punto boards`. Needed only the first time.",
)
@click.option(
    "--ssid",
    metavar="NAME",
    help=f"Add a Wi-Fi network. Its password is asked for, or read from {password.VARIABLE}.",
)
@options.extra_game
@click.option("--source", is_flag=True, help="Copy .py files, not compiled ones. Needs PSRAM.")
@click.option(
    "--image",
    "image_file",
    type=options.FILE,
    help="Take MicroPython from this .bin file, and download nothing.",
)
@click.option(
    "--micropython",
    "reinstall",
    is_flag=True,
    help="Install MicroPython even if the board's own would do. Files are kept.",
)
@click.option("--erase", is_flag=True, help="Erase the whole board first, saves and all.")
@click.option("--yes", "-y", is_flag=True, help="Install MicroPython, or erase, without asking.")
@click.option("--list-games", is_flag=True, help="List the board's games, and install nothing.")
@click.option(
    "--remove-game",
    "unwanted",
    multiple=True,
    metavar="NAME",
    help="Remove a game that was added, and install nothing.",
)
def command(
    port: str | None,
    board: str | None,
    ssid: str | None,
    game: Path | None,
    source: bool,
    image_file: Path | None,
    reinstall: bool,
    erase: bool,
    yes: bool,
    list_games: bool,
    unwanted: tuple[str, ...],
) -> None:
    """Install Punto on a board, and first MicroPython if the board needs it.

    Run it again, with no options, to update. Saves and settings are kept.
    """
    if list_games or unwanted:
        if ssid is not None or game or source or image_file or reinstall or erase:
            raise click.UsageError("--list-games and --remove-game install nothing: run them apart")
        _manage_games(port, unwanted, list_games)
        return

    chosen = image.load(image_file) if image_file else None
    if chosen and board:
        image.check_suits(chosen, board)
    port = ports.resolve(port)
    network = None if ssid is None else _ask_for_password(ssid)
    tree = trees.tree_with(game, compiled=True)

    wishes = micropython.Wishes(board, chosen, reinstall, erase, yes)
    with micropython.ready(port, wishes) as (remote, found, board):
        if source or found.mpy_version != trees.mpy_version(tree):
            tree = trees.tree_with(game, compiled=False)
            why = "" if source else "This MicroPython does not read mpy-cross's output. "
            click.echo(f"{why}Copying source, which needs a board with PSRAM.")
        _install(remote, found, board, tree, network)


def _ask_for_password(ssid: str) -> tuple[str, str]:
    config_edits.check_network(ssid, "")
    secret = password.ask(f"Password for {ssid}")
    config_edits.check_network(ssid, secret)
    return ssid, secret


def _install(
    remote: Remote,
    found: Target,
    board: str,
    tree: dict[str, bytes],
    network: tuple[str, str] | None,
) -> None:
    tree = tree | {identity.FLASHED_AS: board.encode()}
    before = config_file.load(remote)
    saved, _ = networks.parse(remote.read(networks.FILE) or b"")
    after = before | {"board": board}
    if network:
        after = config_edits.with_network(after, *network)
    settings = config_file.encode(after)
    plan = install.prepare(remote, found, tree)

    click.echo(_intention(installed.version(remote), board))
    for name, backup in plan.back_up.items():
        click.echo(f"Keeping the board's own {name} as {backup}.")
    with progress.bar("Copying", sum(len(tree[name]) for name in plan.send)) as advance:
        install.carry_out(remote, plan, tree, settings if after != before else None, advance)
    install.verify(remote, tree)

    click.echo(
        f"Sent {len(plan.send)} of {len(tree)} files, removed {len(plan.remove)} stale, "
        "and verified the copy. The board is restarting."
    )
    if not (after.get("wifi") or saved):
        click.echo(
            "It knows no Wi-Fi network, so it shuffles its own cards. Add one with --ssid, "
            "or from a phone with Set up Wi-Fi in its Device menu."
        )
    config_file.warn(after)


def _intention(present: str | None, board: str) -> str:
    if present is None:
        return f"Installing Punto {VERSION} for {board}."
    if present == VERSION:
        return f"This {board} has Punto {VERSION} already. Sending any files that differ."
    return f"Updating this {board} from Punto {present} to {VERSION}."


def _manage_games(port: str | None, unwanted: tuple[str, ...], then_list: bool) -> None:
    with connected(port) as remote:
        for name in installed.remove_games(remote, unwanted):
            click.echo(f"Removed {name}. What it saved is kept, in case it comes back.")
        if then_list:
            _list_games(remote)


def _list_games(remote: Remote) -> None:
    has_punto = installed.version(remote) is not None
    for name in GAMES if has_punto else ():
        click.echo(f"{name:<12}  built in")
    for name, size in installed.added_games(remote).items():
        click.echo(f"{name:<12}  {size:,} bytes")
    if not has_punto:
        click.echo("Punto is not on this board.", err=True)
