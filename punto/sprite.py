"""Turn a picture into a 1-bit sprite: black is ink, and everything else is left undrawn."""

import codecs
import io
import re
import warnings
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageOps, UnidentifiedImageError

from punto.text import decode, is_utf16

MAX_FILE_BYTES = 32 * 1024 * 1024
MAX_PIXELS = 1024 * 1024
MAX_ASSET_SIDE = 255

_COMMENT = rb"#[^\r\n]*+"
_NUMBER = rb"(?:\s|" + _COMMENT + rb")++(\d{1,10}+)"
_NETPBM_MAGIC = re.compile(rb"(?:\s|" + _COMMENT + rb")*+[Pp]([2356])(?=[\s#]|\Z)")
_NETPBM_HEADER = re.compile(
    _NETPBM_MAGIC.pattern + _NUMBER * 3 + rb"(?:" + _COMMENT + rb")?(?:\s|\Z)"
)


class SpriteError(ValueError):
    """A picture cannot be converted. The message says why, in the user's terms."""


@dataclass(frozen=True, eq=False)
class Bitmap:
    ink: NDArray[np.bool_]  # Indexed [y, x], top row first.

    @property
    def width(self) -> int:
        return int(self.ink.shape[1])

    @property
    def height(self) -> int:
        return int(self.ink.shape[0])


def read_bitmap(path: Path) -> Bitmap:
    """Read a PPM file, or any picture that Pillow opens. Raises SpriteError."""
    try:
        data = _read_bytes(path)
        return _read_netpbm(data) if _NETPBM_MAGIC.match(data) else _read_with_pillow(data)
    except SpriteError as error:
        raise SpriteError(f"{path}: {error}") from None


def as_words(bitmap: Bitmap) -> str:
    """`width,height,0x...`: 32-bit words, top bit first, with no padding between rows."""
    packed = np.packbits(bitmap.ink).tobytes()
    words = ("0x" + packed[at : at + 4].hex().ljust(8, "0") for at in range(0, len(packed), 4))
    return f"{bitmap.width},{bitmap.height},{','.join(words)}"


def as_asset(bitmap: Bitmap) -> bytes:
    """A byte each for width and height, then the rows as `framebuf.MONO_HLSB` holds them."""
    if max(bitmap.width, bitmap.height) > MAX_ASSET_SIDE:
        raise SpriteError(
            f"the picture is {bitmap.width}x{bitmap.height}, "
            f"but an asset is at most {MAX_ASSET_SIDE}x{MAX_ASSET_SIDE}"
        )
    return bytes((bitmap.width, bitmap.height)) + np.packbits(bitmap.ink, axis=1).tobytes()


def _read_bytes(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(MAX_FILE_BYTES + 1)
        size = max(len(data), path.stat().st_size)  # A pipe reports no size.
    except OSError as error:
        raise SpriteError(error.strerror or str(error)) from error
    if size > MAX_FILE_BYTES:
        raise SpriteError(f"the file has {size:,} bytes; the limit is {MAX_FILE_BYTES:,}")
    if not data:
        raise SpriteError("the file is empty")
    # P3 is text, so an editor may have saved it with a byte order mark.
    if is_utf16(data):
        return decode(data).encode()
    return data.removeprefix(codecs.BOM_UTF8)


def _check_size(width: int, height: int) -> None:
    if not 0 < width * height <= MAX_PIXELS:
        raise SpriteError(
            f"the picture is {width}x{height}, which is {width * height:,} pixels; "
            f"a sprite has 1 to {MAX_PIXELS:,}"
        )


def _read_netpbm(data: bytes) -> Bitmap:
    """PPM and PGM. Pillow would ignore surplus pixels, and round 16-bit dark greys to black."""
    header = _NETPBM_HEADER.match(data)
    if not header:
        raise SpriteError("the header must give a width, a height and a maxval as whole numbers")
    kind, width, height, maxval = map(int, header.groups())
    _check_size(width, height)
    if not 1 <= maxval <= 65535:
        raise SpriteError(f"the maxval is {maxval}; it must be 1 to 65535")

    channels = 3 if kind in (3, 6) else 1
    expected = width * height * channels
    if kind in (2, 3):
        samples = _text_samples(data[header.end() :])
    else:
        samples = _binary_samples(header[0], data[header.end() :], expected, maxval)

    if len(samples) != expected:
        pixels, spare = divmod(len(samples), channels)
        found = f"not a multiple of {channels}" if spare else f"{pixels} pixels"
        raise SpriteError(
            f"the header says {width}x{height}, which is {width * height} pixels "
            f"({expected} samples), but the file holds {len(samples)} samples ({found})"
        )
    if samples.max() > maxval:
        raise SpriteError(f"a sample is {samples.max()}, which is over the maxval of {maxval}")
    return Bitmap(np.asarray(samples.reshape(height, width, channels).max(axis=2) == 0))


def _text_samples(body: bytes) -> NDArray[np.uint32]:
    words = re.sub(_COMMENT, b"", body).split()
    for place, word in enumerate(words, 1):
        if not word.isdigit() or len(word) > 9:
            shown = word[:20].decode(errors="replace")
            raise SpriteError(f"sample {place} is {shown!r}, not a number from 0 to the maxval")
    return np.fromiter(map(int, words), np.uint32)


def _binary_samples(header: bytes, body: bytes, expected: int, maxval: int) -> NDArray[np.uint32]:
    sample_bytes = 1 if maxval < 256 else 2
    size = expected * sample_bytes
    # After a header that ends in CR, an LF is either the rest of a CRLF or the first sample.
    if header.endswith(b"\r") and (b"\r\n" in header or len(body) > size):
        body = body.removeprefix(b"\n")
    if body[size:] in (b"\n", b"\r\n", b"\r"):
        body = body[:size]
    if len(body) % sample_bytes:
        raise SpriteError(f"the header calls for {size} bytes, but {len(body)} follow it")
    return np.frombuffer(body, f">u{sample_bytes}").astype(np.uint32)


def _read_with_pillow(data: bytes) -> Bitmap:
    try:
        # Our own limit is far below the size at which Pillow warns.
        with warnings.catch_warnings(action="ignore", category=Image.DecompressionBombWarning):
            image = Image.open(io.BytesIO(data))
    except UnidentifiedImageError as error:
        raise SpriteError("not a picture in a known format, such as PPM or PNG") from error
    except Exception as error:  # Pillow's decoders share no exception type.
        raise SpriteError(f"cannot open the picture: {error}") from error

    width, height = image.size
    _check_size(width, height)
    try:
        pixels = np.asarray(ImageOps.exif_transpose(image).convert("RGBA"))
    except Exception as error:
        raise SpriteError(
            f"the header says {width}x{height}, which is {width * height} pixels, "
            f"but they cannot all be read: {error}"
        ) from error
    # Editors store a transparent background as black, so black alone is not enough.
    return Bitmap((pixels[..., :3].max(axis=2) == 0) & (pixels[..., 3] >= 128))
