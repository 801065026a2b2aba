"""Reads a user's file whole, but never one that could fill the memory."""

import errno
import io
from collections.abc import Iterator
from pathlib import Path

import click

from sim import text


def read_bytes(path: Path, limit: int) -> bytes:
    """`-` is standard input. Too large a file raises OSError, as an unreadable one does."""
    with click.open_file(path, "rb") as file:
        data: bytes = file.read(limit + 1)
    if len(data) > limit:
        size = f" at {path.stat().st_size:,} bytes" if path.is_file() else ""
        problem = f"it is too large{size}; no file over {limit:,} bytes is read"
        raise OSError(errno.EFBIG, problem, str(path))
    return data


def read_lines(path: Path, limit: int) -> Iterator[str]:
    """Each line is decoded by itself, so a file that two editors have written to reads too."""
    try:
        yield from text.lines(io.BytesIO(read_bytes(path, limit)), limit)
    except UnicodeError:
        raise OSError(errno.EILSEQ, "it is not text, or is damaged UTF-16", str(path)) from None
