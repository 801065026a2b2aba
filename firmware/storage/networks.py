"""The networks that were set up from a phone. docs/wifi.md describes their file."""

import json
import os

from firmware.storage import text_file

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import TypeAlias

    Networks: TypeAlias = list[tuple[str, str]]  # Names and passwords, in the order to try them.

FILE = "networks.json"
SIZE_LIMIT = 4096

_FORMAT = 1
_ENOSPC = 28  # MicroPython's errno module has no name for it.
_DAMAGED = "is damaged"
_NEWER = "is from a newer Punto"


def load() -> "tuple[Networks, str]":
    """The saved networks, and what is wrong with their file, if anything."""
    try:
        with open(FILE, "rb") as file:
            return parse(file.read(SIZE_LIMIT + 1))
    except OSError:
        return [], ""


def parse(raw: bytes) -> "tuple[Networks, str]":
    """Punto wrote this file, so it needs none of the care that the config's reader takes."""
    if len(raw) > SIZE_LIMIT:
        return [], _DAMAGED
    found = []
    try:
        content = json.loads(text_file.as_utf8(raw).decode())
        if content["format"] != _FORMAT:
            return [], _NEWER if content["format"] > _FORMAT else _DAMAGED
        for entry in content["networks"]:
            ssid, password = entry["ssid"], entry["password"]
            if not (ssid and isinstance(ssid, str) and isinstance(password, str)):
                return [], _DAMAGED
            found.append((text_file.join_surrogates(ssid), text_file.join_surrogates(password)))
    except (ValueError, KeyError, TypeError, RuntimeError):  # The last is for very deep nesting.
        return [], _DAMAGED
    return found, ""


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
