"""`punto config`."""

from collections.abc import Callable
from pathlib import Path

import click

from firmware.storage import config_keys, networks
from firmware.storage.config import FILE
from punto import options
from punto.device import config_edits, config_file
from punto.device.config_file import Content
from punto.device.files import open_files
from punto.flashing import password


@click.group()
def command() -> None:
    """Show or change a device's config.json: the simulator's, or with --port a board's."""


@command.command()
@options.device
def show(data: Path | None, port: str | None) -> None:
    """Print every setting in effect, and the networks saved from a phone. Passwords are hidden."""
    with open_files(data, port) as files:
        content = config_file.load(files)
        raw = files.read(networks.FILE, networks.SIZE_LIMIT + 1)
    saved, problem = ([], "") if raw is None else networks.parse(raw)
    for key, value, is_given in config_file.in_effect(content):
        click.echo(f"{key:<22}{value}" if is_given else f"{key:<22}{value:<12} (default)")
    for ssid, _ in saved:
        click.echo(f"{'saved network':<22}{ssid if ssid.isprintable() else ascii(ssid)}")
    config_file.warn(content)
    if problem:
        click.echo(f"Warning: {networks.FILE} {problem}.", err=True)


# A password may start with a dash.
@command.command(
    "set", context_settings={"ignore_unknown_options": True, "help_option_names": ["--help"]}
)
@click.argument("words", metavar="KEY VALUE [KEY VALUE]...", nargs=-1, required=True)
@options.device
def set_values(words: tuple[str, ...], data: Path | None, port: str | None) -> None:
    """Change settings, as in `punto config set panel.bgr true`.

    End with wifi.password and no value, and it is asked for without echo.
    """
    pairs = _pairs(words)

    def change(content: Content) -> Content:
        known = config_file.problems(content)
        for key, value in pairs:
            content = config_edits.with_value(content, key, value)
        if new := [problem for problem in config_file.problems(content) if problem not in known]:
            raise click.UsageError(new[0].partition(", so the board's")[0])
        return content

    _edit(data, port, change)
    click.echo(f"Set {', '.join(key for key, _ in pairs)}.")


@command.command()
@click.argument("key")
@options.device
def unset(key: str, data: Path | None, port: str | None) -> None:
    """Put a key, or a group such as `panel`, back to its default."""
    _edit(data, port, lambda content: config_edits.without(content, key.strip().lower()))
    click.echo(f"Unset {config_keys.name_in(key)}.")


def _pairs(words: tuple[str, ...]) -> list[tuple[str, str]]:
    keys, values = [key.strip().lower() for key in words[::2]], list(words[1::2])
    for index, key in enumerate(keys):
        if config_edits.is_key(key):
            continue
        if _may_be_secret(key, keys[:index]):
            raise click.UsageError(
                f"word {2 * index + 1} is not a key; put a value that has spaces in quotes"
            )
        if "=" in key:
            raise click.UsageError("put a space between the key and its value, not =")
        raise config_edits.unknown_key(key)
    if len(values) < len(keys):
        if not keys[-1].endswith(".password"):
            raise click.UsageError(f"{keys[-1]} needs a value")
        values.append(password.ask("Wi-Fi password"))
    return list(zip(keys, values, strict=True))


def _may_be_secret(word: str, earlier_keys: list[str]) -> bool:
    """After a Wi-Fi key, a stray word may be part of a password, so no message may repeat it."""
    groups = tuple(key.partition(".")[0] + "." for key in config_file.known_keys() if "." in key)
    return any(key.startswith("wifi") for key in earlier_keys) and not word.startswith(groups)


def _edit(data: Path | None, port: str | None, change: Callable[[Content], Content]) -> None:
    with open_files(data, port) as files:
        before = config_file.load(files)
        after = change(before)
        if after != before:
            files.write(FILE, config_file.encode(after))
    config_file.warn(after)
