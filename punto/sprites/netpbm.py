"""Reads PPM and PGM. Pillow would ignore surplus pixels, and round 16-bit dark greys to black."""

import re
from collections.abc import Iterator
from itertools import islice
from typing import Any

import numpy as np
from numpy.typing import NDArray

from punto.sprites.bitmap import Bitmap, SpriteError, check_size
from sim.text import decode

_COMMENT = rb"#[^\r\n]*+"
_NUMBER = rb"(?:\s|" + _COMMENT + rb")++(\d{1,10}+)"
_MAGIC = re.compile(rb"(?:\s|" + _COMMENT + rb")*+[Pp]([2356])(?=[\s#]|\Z)")
_HEADER = re.compile(_MAGIC.pattern + _NUMBER * 3 + rb"(?:" + _COMMENT + rb")?(?:\s|\Z)")
_SAMPLE = re.compile(rb"(?:\s++|" + _COMMENT + rb")*+([^\s#]{0,20})")
_MOST_SURPLUS = 10_000  # Samples past the header's count, which are read only to say how many.


def read(data: bytes) -> Bitmap | None:
    """None if it is in another format."""
    if not _MAGIC.match(data):  # P2 and P3 are text, which an editor may have saved as UTF-16.
        # `echo >>` adds a line end of one byte, even to a file in UTF-16.
        is_utf16_with_a_byte_added = b"\0" in data[:4] and len(data) % 2 == 1
        data = decode(data[:-1] if is_utf16_with_a_byte_added else data).encode()
    if not _MAGIC.match(data):
        return None
    header = _HEADER.match(data)
    if not header:
        raise SpriteError("the header must give a width, a height and a maxval as whole numbers")
    kind, width, height, maxval = map(int, header.groups())
    check_size(width, height)
    if not 1 <= maxval <= 65535:
        raise SpriteError(f"the maxval is {maxval}; it must be 1 to 65535")

    channels = 3 if kind in (3, 6) else 1
    expected = width * height * channels
    if kind in (2, 3):
        most = expected + _MOST_SURPLUS
        samples = np.fromiter(islice(_text_samples(data, header.end()), most + 1), np.uint32)
        if len(samples) > most:
            raise _wrong_count(width, height, expected, f"more than {most} samples")
    else:
        samples = _binary_samples(header[0], data[header.end() :], expected, maxval)

    if len(samples) != expected:
        pixels, spare = divmod(len(samples), channels)
        found = f"not a multiple of {channels}" if spare else f"{pixels} pixels"
        raise _wrong_count(width, height, expected, f"{len(samples)} samples ({found})")
    if samples.max() > maxval:
        raise SpriteError(f"a sample is {samples.max()}, which is over the maxval of {maxval}")
    return Bitmap(np.asarray(samples.reshape(height, width, channels).max(axis=2) == 0))


def _wrong_count(width: int, height: int, expected: int, held: str) -> SpriteError:
    return SpriteError(
        f"the header says {width}x{height}, which is {width * height} pixels "
        f"({expected} samples), but the file holds {held}"
    )


def _text_samples(data: bytes, start: int) -> Iterator[int]:
    for place, found in enumerate(_SAMPLE.finditer(data, start), 1):
        word = found[1]
        if not word:
            return
        if not word.isdigit() or len(word) > 9:
            shown = decode(word)
            raise SpriteError(f"sample {place} is {shown!r}, not a number from 0 to the maxval")
        yield int(word)


def _binary_samples(header: bytes, body: bytes, expected: int, maxval: int) -> NDArray[Any]:
    sample_bytes = 1 if maxval < 256 else 2
    size = expected * sample_bytes
    # After a header that ends in CR, an LF is either the rest of a CRLF or the first sample.
    if header.endswith(b"\r") and (b"\r\n" in header or len(body) > size):
        body = body.removeprefix(b"\n")
    if body[size:] in (b"\n", b"\r\n", b"\r"):
        body = body[:size]
    if len(body) % sample_bytes:
        raise SpriteError(f"the header calls for {size} bytes, but {len(body)} follow it")
    return np.frombuffer(body, f">u{sample_bytes}")
