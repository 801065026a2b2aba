"""`punto doctor`."""

from pathlib import Path

import click

from firmware.storage.config import DEFAULT_API
from punto import options, terminal
from punto.doctor import address, examination, roots


@click.command()
@click.option(
    "--api",
    default=DEFAULT_API,
    show_default=True,
    metavar="URL",
    help="The service to check.",
)
@click.option(
    "--roots",
    "roots_file",
    type=options.FILE,
    default=roots.SHIPPED,
    help="Verify the certificate against these roots, in place of the shipped ones.",
)
@click.option(
    "--timeout",
    type=click.IntRange(1, 3600),
    default=examination.SECONDS_FOR_A_SHOE,
    show_default=True,
    metavar="SECONDS",
    help="How long each check may take.",
)
def command(api: str, roots_file: Path, timeout: int) -> None:
    """Check a card service against what the firmware expects.

    It makes one deck there and draws two shoes. The exit status is 1 if a check fails.
    """
    try:
        url = address.base_url(api)
    except ValueError as error:
        raise click.BadParameter(str(error), param_hint="--api") from error
    try:
        trusted = roots.read_roots(roots_file)
    except ValueError as error:
        raise click.ClickException(str(error)) from error

    click.echo(f"Checking {url}")
    healthy = True
    for finding in examination.examine(url, trusted, timeout):
        mark, colour = ("ok  ", "green") if finding.passed else ("FAIL", "red")
        terminal.echo_styled(mark, colour)
        click.echo(f"  {finding.check:<12}  {finding.detail}")
        healthy &= finding.passed
    if not healthy:
        raise click.ClickException("While this lasts, a board shuffles its own shoes.")
    plain = " It is plain HTTP, so the roots were not tried." if url.startswith("http:") else ""
    click.echo(f"This service does all that the firmware expects.{plain}")
