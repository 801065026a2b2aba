"""Packs a device's save and journals into one text file, and back. docs/saves.md describes it.

Files are named by their paths inside the folder `saves`.
"""

import json

from firmware.money import STARTING_BANKROLL, amount
from firmware.storage import record
from firmware.storage.journal_files import OLDER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable
    from typing import Any, TypeAlias

    Files: TypeAlias = dict[str, bytes]

FORMAT = 1
SIZE_LIMIT = 4_000_000
RECORD = "state"
OLDER_JOURNALS = OLDER[1:] + "/"

_MOST_FILES = 2000
_NAME_LIMIT = 100
_NAME_LETTERS = "abcdefghijklmnopqrstuvwxyz0123456789_"
_SPARE_SHOES = "supply.", "reserve.", "stage"  # The sections that hold, count or order them.
_SHORT_ESCAPES = {ord("\n"): "\\n", ord('"'): '\\"'}
_BYTE_ORDER_MARKS = b"\xef\xbb\xbf\xfe\xff"


def gather(names: "Iterable[str]", read: "Callable[[str], bytes]") -> "Files":
    """What a backup of a folder with these files holds: its journals, and its record if any."""
    names = sorted(names)
    records = [read(name) for name in (RECORD, RECORD + ".old") if name in names]
    # As at power-on, the first that is not damaged counts. A damaged one is better than none.
    chosen = [raw for raw in records if not damage(raw)] or records
    files = {RECORD: chosen[0]} if chosen else {}
    return files | {name: read(name) for name in names if is_journal(name)}


def is_journal(name: str) -> bool:
    """Only a name that passes this is ever written, so a backup cannot reach any other file."""
    if name.startswith(OLDER_JOURNALS):
        game, _, count = name[len(OLDER_JOURNALS) :].partition(".")
        has_ending = count.isdigit() and _is_word(count)
    else:
        game, _, ending = name.partition(".")
        has_ending = ending in ("log", "log.old")
    return has_ending and _is_word(game) and len(name) <= _NAME_LIMIT


def pack(files: "Files") -> bytes:
    """Raises ValueError rather than make a backup that is too large to restore."""
    lines = [name.encode() + b" " + _quoted(files[name]) for name in sorted(files)]
    packed = _under_header(f"punto-backup {FORMAT}", lines)
    _check_size(len(packed), len(lines))
    return packed


def unpack(raw: bytes) -> "Files":
    """The files to restore, from a backup or a lone save. Raises ValueError, with the reason."""
    _check_size(len(raw), 0)
    text = _as_ascii(raw)
    if text.startswith(b"punto-save"):
        files = {RECORD: raw}
    elif is_backup(text):
        files = _files_in(text)
    else:
        raise ValueError("it is not a Punto backup")
    if RECORD not in files:
        raise ValueError("it holds no save")
    files[RECORD] = _without_spare_shoes(files[RECORD])
    return files


def is_backup(start: bytes) -> bool:
    """Whether a file that starts with these bytes is meant as one."""
    return _as_ascii(start).startswith(b"punto-backup")


def damage(raw: bytes) -> str:
    """What is wrong with a record, or "". One from a newer Punto may be perfectly good."""
    try:
        record.parse(raw[: record.SIZE_LIMIT + 1])
    except record.NewerError:
        pass
    except ValueError as error:
        return str(error)
    return ""


def sections_of(raw: bytes) -> "dict[str, Any]":
    """The value of each section of a record. Raises ValueError, with the reason."""
    lines = record.parse(raw[: record.SIZE_LIMIT + 1])
    return {name: json.loads(line.split(b" ", 1)[1]) for name, line in lines.items()}


def has_play(files: "Files") -> bool:
    """Whether there is more here than a new device has once it has opened its baccarat table."""
    if RECORD not in files or len(files) > 1:
        return bool(files)
    try:
        sections = sections_of(files[RECORD])
    except ValueError:
        return True
    games = [name for name in sections if name.startswith("game.")]
    return (
        sections.get("bankroll", STARTING_BANKROLL) != STARTING_BANKROLL
        or _baccarat_hands(sections) > 0
        or any(name.split(".")[1] != "baccarat" for name in games)
    )


def summary(files: "Files") -> str:
    """Such as "980 credits and 4 hands of baccarat", for a player to tell two games apart."""
    try:
        sections = sections_of(files.get(RECORD, b""))
    except ValueError:
        return "a save that this Punto cannot read"
    hands = _baccarat_hands(sections)
    credits = amount(sections.get("bankroll", STARTING_BANKROLL))
    return f"{credits} credits and {hands:,} hand{'' if hands == 1 else 's'} of baccarat"


def _as_ascii(raw: bytes) -> bytes:
    """A backup is ASCII, so this undoes whichever encoding an editor has saved it in."""
    return raw.replace(b"\0", b"").lstrip(_BYTE_ORDER_MARKS).strip()


def _files_in(text: bytes) -> "Files":
    _check_size(0, text.count(b"\n"))  # This comes first, since junk can be a million lines.
    lines = [line.strip() for line in text.splitlines() if line.strip()]
    header = lines.pop(0).split()
    if len(header) > 1 and header[1].isdigit() and int(header[1][:9].decode()) > FORMAT:
        raise ValueError("it is from a newer Punto")
    if header[1:] != [str(FORMAT).encode(), f"{record.checksum(lines):08x}".encode()]:
        raise ValueError("it is damaged or cut short: its checksum is wrong")
    files = {}
    for line in lines:
        try:
            name, quoted = line.decode().split(" ", 1)
            files[name] = _unquoted(quoted)
        except ValueError:
            raise ValueError("it is damaged: a line is not a name and a file") from None
        if name != RECORD and not is_journal(name):
            raise ValueError("it holds a file that is neither a save nor a journal")
    return files


def _without_spare_shoes(raw: bytes) -> bytes:
    """The device that made the backup may have dealt them since, or may yet deal them."""
    if len(raw) > record.SIZE_LIMIT:
        raise ValueError(f"a save is at most {record.SIZE_LIMIT:,} bytes")
    sections = record.parse(raw)
    lines = [sections[name] for name in sorted(sections) if not name.startswith(_SPARE_SHOES)]
    return _under_header(f"punto-save {record.FORMAT}", lines)


def _under_header(kind: str, lines: "list[bytes]") -> bytes:
    """A backup has the same shape as a record: a line with the checksum, and then the rest."""
    return f"{kind} {record.checksum(lines):08x}\n".encode() + b"".join(
        line + b"\n" for line in lines
    )


def _quoted(content: bytes) -> bytes:
    """A JSON string in ASCII, with a character for each byte.

    MicroPython's `json` does not escape what is outside ASCII, and a loop over every character
    would keep a browser busy for seconds.
    """
    content = content.replace(b"\\", b"\\\\")
    for byte in set(content):
        if byte in _SHORT_ESCAPES or not ord(" ") <= byte <= ord("~"):
            escape = _SHORT_ESCAPES.get(byte, f"\\u{byte:04x}")
            content = content.replace(bytes([byte]), escape.encode())
    return b'"' + content + b'"'


def _unquoted(quoted: str) -> bytes:
    if not quoted.startswith('"'):  # Other JSON can nest deeper than the stack.
        raise ValueError
    text: str = json.loads(quoted)
    encoded = text.encode()
    is_ascii = len(encoded) == len(text)  # Nearly every file is, which spares it the slow loop.
    return encoded if is_ascii else bytes([ord(character) for character in text])


def _check_size(size: int, files: int) -> None:
    if size > SIZE_LIMIT or files > _MOST_FILES:
        raise ValueError(f"a backup is at most {SIZE_LIMIT:,} bytes and {_MOST_FILES:,} files")


def _is_word(text: str) -> bool:
    return bool(text) and not text.lower().strip(_NAME_LETTERS)


def _baccarat_hands(sections: "dict[str, Any]") -> int:
    try:
        return int(sections["game.baccarat"]["totals"]["hands"])
    except (KeyError, TypeError, ValueError, OverflowError):
        return 0
