"""Text as editors and shells save it: UTF-8 or UTF-16, with or without a mark, or Windows-1252."""

import codecs
import io
import logging
from collections.abc import Iterator
from json import detect_encoding
from typing import BinaryIO

from bs4 import UnicodeDammit

# The library takes a file that holds nothing but a byte order mark for a failure, and logs it.
logging.getLogger("bs4.dammit").setLevel(logging.ERROR)


def decode(data: bytes) -> str:
    """Never fails, since any bytes are Latin-1. A parser can then name the line that is wrong."""
    encodings = [detect_encoding(data), "windows-1252", "latin-1"]
    return UnicodeDammit(data, user_encodings=encodings).unicode_markup or ""


def lines(source: BinaryIO, longest: int) -> Iterator[str]:
    """Each line as soon as it has come, decoded by itself. One that grows past `longest` is last.

    Raises UnicodeError for UTF-16 that is damaged.
    """
    return map(decode, _cut_into_lines(source, longest))


def _cut_into_lines(source: BinaryIO, longest: int) -> Iterator[bytes]:
    """UTF-16 cannot be cut at a byte, so it is narrowed to UTF-8. Other bytes pass unchanged."""
    chunk = source.read(longest)
    characters = codecs.getincrementaldecoder(detect_encoding(chunk))("surrogateescape")
    newlines = io.IncrementalNewlineDecoder(None, translate=True)
    unfinished = ""
    while chunk and len(unfinished) <= longest:
        text = newlines.decode(characters.decode(chunk))
        *whole, unfinished = (unfinished + text).split("\n")
        yield from (line.encode(errors="surrogateescape") for line in whole)
        chunk = source.read(longest)
    rest = unfinished + newlines.decode("", final=True)
    cut_off_character, _ = characters.getstate()
    yield from (rest.encode(errors="surrogateescape") + cut_off_character).split(b"\n")
