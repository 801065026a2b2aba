"""Files that the command line and the page must both take, or both refuse."""

import json
from pathlib import Path

from firmware.storage.record import checksum
from sim.backup.format import SIZE_LIMIT

# Made from tests/release2/device. It is the sample of format 1, and is never edited.
BACKUP_V1 = Path(__file__).with_name("backup-v1.txt").read_bytes()
_RECORD = json.loads(BACKUP_V1.splitlines()[-1].removeprefix(b"state "))


def with_lines(*lines):
    """A backup whose checksum is right, whatever is in it."""
    encoded = [line.encode() for line in lines]
    return b"\n".join([b"punto-backup 1 %08x" % checksum(encoded), *encoded])


def with_record(text, *more):
    return with_lines(*more, "state " + json.dumps(text))


BAD_FILES = {
    "empty": (b"", "not a Punto backup"),
    "<b>picture.png": (b"\x89PNG\r\n\xff\xfe", "not a Punto backup"),
    "torn": (BACKUP_V1[:-20], "cut short"),
    "newer": (BACKUP_V1.replace(b"punto-backup 1", b"punto-backup 2"), "newer Punto"),
    "newer-save": (with_record("punto-save 2 anything"), "newer Punto"),
    "bad-save": (with_record(_RECORD.replace("90000", "99999")), "checksum is wrong"),
    "no-save": (with_lines('baccarat.log ""'), "holds no save"),
    "not-a-file": (with_lines("state [[1]]"), "damaged"),
    "stray": (with_record(_RECORD, '../config.json "{}"'), "neither a save nor a journal"),
    "huge": (BACKUP_V1.ljust(SIZE_LIMIT + 1), "4,000,000 bytes"),
    "huge-save": (_RECORD.encode().ljust(16_385), "16,384 bytes"),
}
