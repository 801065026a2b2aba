"""`punto backup`."""

from pathlib import Path

import click

from punto import options
from punto.backups import saves
from punto.backups.flash import littlefs_option, open_flash
from punto.backups.kept import write_backup
from sim.backup import format as backup


@click.command()
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
@options.device
@littlefs_option
def command(file: Path, data: Path | None, port: str | None, littlefs: bool) -> None:
    """Write every game's save and past hands to FILE. It holds no Wi-Fi password.

    `punto restore` puts it on any device, and so does Load save in a browser.
    """
    with open_flash(data, port, littlefs) as flash:
        files = saves.read(flash)
    if backup.RECORD not in files:
        raise click.ClickException("this device has no save yet, so there is nothing to back up")
    if problem := backup.damage(files[backup.RECORD]):
        raise click.ClickException(f"this device's save cannot be backed up: {problem}")
    write_backup(files, file)
    click.echo(f"Backed up {backup.summary(files)} to {file}.")
