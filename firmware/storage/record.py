"""The bytes of a save. No I/O, so the firmware and the desk tools share it."""

import binascii
import json

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Collection, Iterable

FORMAT = 1
SIZE_LIMIT = 16_384


class DamagedError(ValueError):
    pass


class NewerError(ValueError):
    """Written by a later Punto, so only that can judge it."""


def checksum(lines: "Iterable[bytes]") -> int:
    crc = 0
    for line in lines:
        crc = binascii.crc32(line, crc)
    return crc


def heading(lines: "Iterable[bytes]") -> bytes:
    """The first line of a record that has these sections."""
    return f"punto-save {FORMAT} {checksum(lines):08x}\n".encode()


def is_too_large(lines: "Collection[bytes]") -> bool:
    return len(heading(())) + sum(map(len, lines)) + len(lines) > SIZE_LIMIT


def parse(raw: bytes) -> "dict[str, bytes]":
    """Each section's line, by name."""
    from firmware.storage.text_file import as_utf8  # Only start-up reads a record.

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
    sections = {name_of(line): line for line in lines}
    # An earlier Punto could overdraw the bankroll. Nothing else in such a record is wrong.
    if sections.get("bankroll", b"").startswith(b"bankroll -"):
        sections["bankroll"] = b"bankroll 0"
    return sections


def name_of(line: bytes) -> str:
    """Raises DamagedError unless the line is a section. A right checksum does not prove that."""
    try:
        name, value = line.decode().split(" ", 1)
        content = json.loads(value)
    except (ValueError, RuntimeError):  # The second is for nesting deeper than the stack.
        raise DamagedError("a section is not JSON")
    if name == "bankroll" and type(content) is not int:
        raise DamagedError("its bankroll is not an amount")
    return name
