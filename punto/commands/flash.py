"""`punto flash`."""

from collections.abc import Mapping
from pathlib import Path

import click
from rich.progress import BarColumn, DownloadColumn, Progress, TimeRemainingColumn

from firmware.boards import identity
from firmware.storage import networks
from punto import options, terminal
from punto.device import config_edits, config_file
from punto.flashing import install, password, ports, target, trees
from punto.flashing.plan import Plan
from punto.flashing.remote import Remote, connected


@click.command()
@click.option("--port", metavar="PORT", help="Its serial port. Found by USB id if left out.")
@click.option(
    "--board",
    type=options.BOARD,
    required=True,
    metavar="NAME",
    help="A name from `punto boards`.",
)
@click.option(
    "--ssid",
    metavar="NAME",
    help=f"Add a Wi-Fi network. Its password is asked for, or read from {password.VARIABLE}.",
)
@options.extra_game
@click.option("--source", is_flag=True, help="Copy .py files, not compiled ones. Needs PSRAM.")
def command(
    port: str | None, board: str, ssid: str | None, game: Path | None, source: bool
) -> None:
    """Install Punto on a board that runs MicroPython.

    Run it again to update. Saves and other settings are kept.
    """
    port = ports.resolve(port)
    secret = ""
    if ssid is not None:
        config_edits.check_network(ssid, "")
        secret = password.ask(f"Password for {ssid}")
        config_edits.check_network(ssid, secret)
    tree = trees.tree_with(game, compiled=True)

    with connected(port) as remote:
        found = target.identify(remote)
        target.check(found, board)
        click.echo(f"Found an {found.chip.upper()} with MicroPython {found.release} on {port}.")
        if source or found.mpy_version != trees.mpy_version(tree):
            tree = trees.tree_with(game, compiled=False)
            why = "" if source else "This MicroPython does not read mpy-cross's output. "
            click.echo(f"{why}Copying source, which needs a board with PSRAM.")

        tree = tree | {identity.FLASHED_AS: board.encode()}

        before = config_file.load(remote)
        saved, _ = networks.parse(remote.read(networks.FILE) or b"")
        after = before | {"board": board}
        if ssid is not None:
            after = config_edits.with_network(after, ssid, secret)
        settings = config_file.encode(after)
        plan = install.prepare(remote, found, tree)
        _copy(remote, plan, tree, settings if after != before else None)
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


def _copy(remote: Remote, plan: Plan, tree: Mapping[str, bytes], settings: bytes | None) -> None:
    for name, backup in plan.back_up.items():
        click.echo(f"Keeping the board's own {name} as {backup}.")
    console = terminal.console(stderr=True)
    columns = "Copying", BarColumn(), DownloadColumn(), TimeRemainingColumn()
    with Progress(*columns, console=console, disable=not plan.send) as progress:
        task = progress.add_task("", total=sum(len(tree[name]) for name in plan.send))
        install.carry_out(remote, plan, tree, settings, lambda size: progress.advance(task, size))
