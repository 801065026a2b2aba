"""`punto sprite`."""

import sys
from pathlib import Path

import click

from punto import options
from punto.sprites.bitmap import SpriteError, as_asset, as_words
from punto.sprites.pictures import read_bitmap


@click.command()
@click.argument("file", type=options.FILE)
@click.option(
    "--format",
    "form",
    type=click.Choice(["words", "asset"], case_sensitive=False),
    default="words",
    show_default=True,
    help="A line of width,height,0x... words, or the firmware's packed bytes.",
)
@click.option(
    "-o",
    "--output",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Write to this file in place of standard output.",
)
def command(file: Path, form: str, output: Path | None) -> None:
    """Turn the picture in FILE, such as a PPM or a PNG, into a 1-bit sprite.

    Pure black pixels are its ink, and all others are left undrawn.
    """
    if output is None and form == "asset" and sys.stdout.isatty():
        raise click.UsageError("An asset is binary: give --output FILE, or redirect the output.")
    if output is not None and output.exists() and output.samefile(file):
        raise click.UsageError(f"--output would overwrite the picture {file}.")
    try:
        bitmap = read_bitmap(file)
        sprite = as_asset(bitmap) if form == "asset" else f"{as_words(bitmap)}\n".encode()
    except SpriteError as error:
        raise click.ClickException(str(error)) from error

    if not bitmap.ink.any():
        click.echo(f"Warning: {file} has no pure black pixel, so the sprite is blank.", err=True)
    if output is None:
        click.echo(sprite, nl=False)
        return
    try:
        output.write_bytes(sprite)
    except OSError as error:
        raise click.ClickException(f"cannot write {output}: {error.strerror}") from error
