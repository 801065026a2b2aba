"""Makes and reads backups for page/backups.js, with the code that the command line uses.

Contents go to and fro as files, because MicroPython is very slow to write a long text as JSON.
"""

import json
import os

from firmware.storage.journal_files import older
from firmware.storage.saves import SAVES, size_of
from sim.backup import format as backup


def describe_present(path: str) -> str:
    """Write a backup to `path`, and describe it as a `Present` in page/backups.js."""
    paths = older(SAVES)
    if size_of(SAVES) >= 0:
        paths += [f"{SAVES}/{name}" for name in os.listdir(SAVES)]
    names = [inside[len(SAVES) + 1 :] for inside in paths]
    files = backup.gather(names, lambda name: _read(f"{SAVES}/{name}"))
    try:
        _write(path, backup.pack(files) if backup.RECORD in files else b"")
    except ValueError as error:
        return json.dumps({"problem": str(error)})
    return json.dumps({"summary": backup.summary(files), "has_play": backup.has_play(files)})


def describe_file(path: str) -> str:
    """Unpack a backup to PATH.0, PATH.1 and so on, and say where on the flash each belongs."""
    try:
        files = backup.unpack(_read(path))
    except ValueError as error:
        return json.dumps({"problem": str(error)})
    for index, name in enumerate(files):
        _write(f"{path}.{index}", files[name])
    paths = [f"{SAVES}/{name}" for name in files]
    return json.dumps({"paths": paths, "summary": backup.summary(files)})


def _read(path: str) -> bytes:
    with open(path, "rb") as file:
        content: bytes = file.read(size_of(path))  # With no size, it grows its buffer bit by bit.
    return content


def _write(path: str, content: bytes) -> None:
    with open(path, "wb") as file:
        file.write(content)
