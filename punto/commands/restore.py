"""`punto restore`."""

from pathlib import Path

import click

from punto import options
from punto.backups import saves
from punto.backups.flash import littlefs_option, open_flash
from punto.backups.kept import keep_replaced, read_backup
from sim.backup import format as backup


@click.command()
@click.argument("file", type=options.FILE)
@options.device
@littlefs_option
@click.option("--yes", "-y", is_flag=True, help="Replace the device's play without asking.")
def command(file: Path, data: Path | None, port: str | None, littlefs: bool, yes: bool) -> None:
    """Put the games in FILE on a device, in place of its own.

    FILE is from `punto backup`, or from Download save in a browser. What it replaces is kept on
    this computer, as a backup.
    """
    incoming = read_backup(file)
    with open_flash(data, port, littlefs, to_change=True) as flash:
        present = saves.read(flash)
        if backup.has_play(present) and not yes:
            _ask(f"Replace {backup.summary(present)} with {backup.summary(incoming)}?")
        if present:
            kept = keep_replaced(present, data or options.default_data().parent)
            click.echo(f"The device's own games are kept in {kept}. Restore that to go back.")
        saves.replace(flash, incoming)
    click.echo(f"Restored {backup.summary(incoming)}.")


def _ask(question: str) -> None:
    try:
        click.confirm(question, abort=True)
    except click.Abort:
        raise click.ClickException("nothing was restored. --yes restores without asking.") from None
