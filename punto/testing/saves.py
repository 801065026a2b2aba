"""Reads and writes the save in a simulated device's data folder. docs/saves.md has the format."""

import json
from pathlib import Path
from typing import Any

from firmware.storage.record import FORMAT, checksum
from firmware.storage.saves import CURRENT


def save_path(data: Path) -> Path:
    return data / "flash" / CURRENT


def read_save(data: Path) -> dict[str, Any]:
    """The sections by name. There are none until the firmware has saved."""
    path = save_path(data)
    lines = path.read_text("utf-8").splitlines()[1:] if path.exists() else []
    sections = (line.split(" ", 1) for line in lines)
    return {name: json.loads(value) for name, value in sections}


def write_sections(data: Path, sections: dict[str, Any]) -> None:
    lines = [f"{name} {json.dumps(value)}".encode() for name, value in sections.items()]
    header = f"punto-save {FORMAT} {checksum(lines):08x}".encode()
    save_path(data).parent.mkdir(parents=True, exist_ok=True)
    save_path(data).write_bytes(b"\n".join([header, *lines, b""]))


def write_save(data: Path, **sections: Any) -> None:
    """For example `write_save(data, bankroll=500)`. Write a dot in a section's name as `__`."""
    write_sections(data, {name.replace("__", "."): value for name, value in sections.items()})
