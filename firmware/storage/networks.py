"""The networks that were set up from a phone. docs/wifi.md describes their file."""

import json
import os

from firmware.storage import config, config_keys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import TypeAlias

    Networks: TypeAlias = list[tuple[str, str]]  # Names and passwords, in the order to try them.

FILE = "networks.json"

_FORMAT = 1
_ENOSPC = 28  # MicroPython's errno module has no name for it.
_NEWER = "is from a newer Punto"


def load() -> "tuple[Networks, str]":
    """The saved networks, and what is wrong with their file, if anything."""
    try:
        with open(FILE, "rb") as file:
            return parse(file.read(config.SIZE_LIMIT + 1))
    except OSError:
        return [], ""


def parse(raw: bytes) -> "tuple[Networks, str]":
    try:
        content = config.read_object(raw)
        version = content.get("format")
        if isinstance(version, int) and version > _FORMAT:
            return [], _NEWER
        entries = content.get("networks")
        if version != _FORMAT or not isinstance(entries, list):
            raise ValueError("not a list of networks")
        return [config_keys.network(entry) for entry in entries], ""
    except ValueError as error:
        return [], f"is damaged ({error})"


def save(networks: "Networks") -> str:
    """Replaces the file all at once. Returns why it could not, or "" if it did."""
    _, problem = load()
    if problem == _NEWER:
        return f"{FILE} {problem}"
    entries = [{"ssid": ssid, "password": password} for ssid, password in networks]
    try:
        with open(FILE + ".new", "wb") as file:
            file.write(json.dumps({"format": _FORMAT, "networks": entries}).encode())
        if problem:
            os.rename(FILE, FILE + ".damaged")
        os.rename(FILE + ".new", FILE)
    except OSError as error:
        return "the flash is full" if error.errno == _ENOSPC else "the flash is read-only"
    return ""
