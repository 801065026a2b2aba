"""Reads, shows and writes a device's config.json, judged by the firmware's own checks."""

import json
from collections.abc import Iterator
from typing import Any

import click

from firmware.boards import catalog, identity
from firmware.storage import config, config_keys
from punto.device.files import Files

Content = dict[str, Any]


def load(files: Files) -> Content:
    """The file as it stands, unknown keys and all. With no `board`, it gets the flashed one."""
    try:
        content = folded(config.read_object(files.read(config.FILE, config.SIZE_LIMIT + 1) or b""))
    except (ValueError, RecursionError) as error:
        reason = error if isinstance(error, ValueError) else "nested too deeply"
        raise click.ClickException(
            f"the device's {config.FILE} is {reason}. Nothing was changed. Mend it or delete it; "
            f"on a board, use `mpremote edit {config.FILE}` or `mpremote rm {config.FILE}`."
        ) from None
    flashed = (files.read(identity.FLASHED_AS, 32) or b"").decode(errors="replace")
    if flashed in catalog.NAMES:
        content.setdefault("board", flashed)
    return content


def encode(content: Content) -> bytes:
    for indent in 2, None:
        text = json.dumps(content, indent=indent, ensure_ascii=False) + "\n"
        if len(raw := text.encode(errors="backslashreplace")) <= config.SIZE_LIMIT:
            return raw
    raise click.ClickException(f"{config.FILE} would be larger than {config.SIZE_LIMIT} bytes")


def problems(content: Content) -> list[str]:
    """What the firmware would complain of."""
    valid, found = config_keys.check(content)
    return found + config.complete(valid)[1]


def warn(content: Content) -> None:
    for problem in problems(content):
        click.echo(f"Warning: {config.FILE}: {problem}.", err=True)


def in_effect(content: Content) -> Iterator[tuple[str, str, bool]]:
    """Each key, its value as text, and whether the file sets it. Never a password."""
    valid = config_keys.check(content)[0]
    settings = config.complete(valid)[0]
    for key, check in config_keys.KEYS.items():
        if key == "wifi":
            yield from _shown_networks(settings["wifi"])
        elif isinstance(check, dict):
            for name in check:
                value, given = settings[key][name], valid.get(key, {})
                yield f"{key}.{name}", _text(value), name in given and given[name] == value
        else:
            yield key, _text(settings[key]), key in valid


def known_keys() -> list[str]:
    keys = ["wifi.ssid", "wifi.password"]
    for key, check in config_keys.KEYS.items():
        keys += [f"{key}.{name}" for name in check] if isinstance(check, dict) else [key]
    return keys


def folded(content: Content) -> Content:
    """Keys as the firmware reads them, where the last in sorted order wins."""
    winners = {key.strip().lower(): key for key in sorted(content)}
    return {key.strip().lower(): content[winners[key.strip().lower()]] for key in content}


def _shown_networks(networks: list[tuple[str, str]]) -> Iterator[tuple[str, str, bool]]:
    if not networks:
        yield "wifi", "none", False
    for number, (ssid, password) in enumerate(networks, 1):
        prefix = f"wifi.{number}" if len(networks) > 1 else "wifi"
        yield f"{prefix}.ssid", ssid if ssid.isprintable() else ascii(ssid), True
        yield f"{prefix}.password", "(hidden)" if password else "(none)", True


def _text(value: object) -> str:
    return value if isinstance(value, str) else str(value).lower()
