"""`punto doctor`."""

import platform
from collections.abc import Iterable
from pathlib import Path

import click
from click.core import ParameterSource

from firmware import VERSION
from firmware.storage.config import DEFAULT_API
from punto import options, terminal
from punto.doctor import address, board_checks, examination, roots
from punto.doctor.examination import Finding
from punto.flashing.remote import connected

_DETAIL_INDENT = "\n" + " " * 20


@click.command()
@click.option("--port", metavar="PORT", help="Check the board on this serial port, or `auto`.")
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
def command(port: str | None, api: str, roots_file: Path, timeout: int) -> None:
    """Check a card service against what the firmware expects, or with --port, a board.

    It makes one deck at the service. The exit status is 1 if a check fails.
    """
    if port is None:
        _check_service(api, roots_file, timeout)
        return
    source_of = click.get_current_context().get_parameter_source
    if any(source_of(name) != ParameterSource.DEFAULT for name in ("api", "roots_file", "timeout")):
        raise click.UsageError("a board is checked with its own config, so give only --port")
    _check_board(port)


def _check_board(port: str) -> None:
    with connected(port) as remote:
        click.echo(f"Checking the board on {port}, with Punto {VERSION} on {platform.system()}")
        failed = _report(board_checks.examine(remote))
    if failed:
        raise click.ClickException(f"these steps failed: {', '.join(failed)}. No save was changed.")
    click.echo("Nothing failed. No save was changed, and the board is restarting.")


def _check_service(api: str, roots_file: Path, timeout: int) -> None:
    try:
        url = address.base_url(api)
    except ValueError as error:
        raise click.BadParameter(str(error), param_hint="--api") from error
    try:
        trusted = roots.read_roots(roots_file)
    except ValueError as error:
        raise click.ClickException(str(error)) from error

    click.echo(f"Checking {url}")
    if _report(examination.examine(url, trusted, timeout)):
        raise click.ClickException("While this lasts, a board shuffles its own shoes.")
    plain = " It is plain HTTP, so the roots were not tried." if url.startswith("http:") else ""
    click.echo(f"This service does all that the firmware expects.{plain}")


def _report(findings: Iterable[Finding]) -> list[str]:
    """Prints each as it comes. Returns the names of those that failed."""
    failed = []
    for finding in findings:
        mark, colour = ("ok  ", "green") if finding.passed else ("FAIL", "red")
        terminal.echo_styled(mark, colour)
        lines = [*finding.detail.splitlines(), *finding.advice.splitlines()]
        click.echo(f"  {finding.check:<12}  {_DETAIL_INDENT.join(lines)}")
        if not finding.passed:
            failed.append(finding.check)
    return failed
