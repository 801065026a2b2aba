"""Makes and reads backups for page/backups.js, with the code that the command line uses."""

import json
import os

from firmware.storage.journal_files import older
from firmware.storage.saves import SAVES, size_of
from sim.backup import format as backup


def describe_present() -> str:
    """The game on the flash, as the JSON of a `Present` in page/backups.js."""
    paths = older(SAVES)
    if size_of(SAVES) >= 0:
        paths += [f"{SAVES}/{name}" for name in os.listdir(SAVES)]
    names = [path[len(SAVES) + 1 :] for path in paths]
    files = backup.gather(names, lambda name: _read(f"{SAVES}/{name}"))
    try:
        packed = backup.pack(files).decode() if backup.RECORD in files else ""
    except ValueError as error:
        return json.dumps({"problem": str(error)})
    summary, has_play = backup.summary(files), backup.has_play(files)
    return json.dumps({"backup": packed, "summary": summary, "has_play": has_play})


def describe_file(path: str) -> str:
    """A file that the player chose, as the JSON of an `Incoming`. Each byte is two hex digits."""
    try:
        files = backup.unpack(_read(path))
    except ValueError as error:
        return json.dumps({"problem": str(error)})
    contents = {f"{SAVES}/{name}": files[name].hex() for name in files}
    return json.dumps({"files": contents, "summary": backup.summary(files)})


def _read(path: str) -> bytes:
    with open(path, "rb") as file:
        content: bytes = file.read()
    return content
