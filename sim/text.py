"""Text as editors and shells save it: UTF-8 or UTF-16, with or without a mark, or Windows-1252."""

import codecs
import io
from collections.abc import Iterator
from json import detect_encoding
from typing import BinaryIO

_STRAY_BYTES = "punto-windows-1252"


def decode(data: bytes) -> str:
    """Never fails, so that a parser can name the line that is wrong."""
    return data.decode(detect_encoding(data), _STRAY_BYTES)


def lines(source: BinaryIO, longest: int) -> Iterator[str]:
    """Each as soon as it has come. A line that grows past `longest` is the last."""
    chunk = source.read(longest)
    decoder = codecs.getincrementaldecoder(detect_encoding(chunk))(_STRAY_BYTES)
    newlines = io.IncrementalNewlineDecoder(decoder, translate=True)
    unfinished = ""
    while chunk and len(unfinished) <= longest:
        *whole, unfinished = (unfinished + newlines.decode(chunk)).split("\n")
        yield from whole
        chunk = source.read(longest)
    yield unfinished + newlines.decode(b"", final=True)


def _as_windows_1252(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeDecodeError)
    return error.object[error.start : error.end].decode("cp1252", "replace"), error.end


codecs.register_error(_STRAY_BYTES, _as_windows_1252)
