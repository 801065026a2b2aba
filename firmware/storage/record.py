"""Reads the bytes of a save. No I/O, so the firmware and the desk tools share this one reader."""

import json

from firmware.storage.saves import FORMAT, checksum
from firmware.storage.text_file import as_utf8

SIZE_LIMIT = 16_384


class DamagedError(ValueError):
    pass


class NewerError(ValueError):
    """Written by a later Punto, so only that can judge it."""


def parse(raw: bytes) -> "dict[str, bytes]":
    """Each section's line, by name."""
    try:
        text = as_utf8(raw)
    except ValueError:
        raise DamagedError("it is not text")
    lines = [line.strip() for line in text.splitlines() if line.strip()]
    header = lines.pop(0).split() if lines else []
    if len(header) < 2 or header[0] != b"punto-save" or not header[1].isdigit():
        raise DamagedError("it is not a Punto save")
    version = int(header[1].decode())
    if version > FORMAT:
        raise NewerError("it is from a newer Punto")
    if version < 1 or len(raw) > SIZE_LIMIT or header[2:] != [f"{checksum(lines):08x}".encode()]:
        raise DamagedError("its checksum is wrong")
    return {_name_of(line): line for line in lines}


def _name_of(line: bytes) -> str:
    """The checksum does not cover where lines end, and an editor can renew it."""
    try:
        name, value = line.decode().split(" ", 1)
        content = json.loads(value)
    except (ValueError, RuntimeError):  # The second is for nesting deeper than the stack.
        raise DamagedError("a section is not JSON")
    if name == "bankroll" and (type(content) is not int or content < 0):
        raise DamagedError("its bankroll is not an amount")
    return name
