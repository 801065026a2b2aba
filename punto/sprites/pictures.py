"""Reads a picture's file, in any format."""

import io
import warnings
from pathlib import Path

import numpy as np
from PIL import Image, ImageOps, UnidentifiedImageError

from punto.reading.files import read_bytes
from punto.sprites import netpbm
from punto.sprites.bitmap import Bitmap, SpriteError, check_size

MAX_FILE_BYTES = 32 * 1024 * 1024


def read_bitmap(path: Path) -> Bitmap:
    """Read a PPM file, or any picture that Pillow opens. Raises SpriteError."""
    try:
        data = read_bytes(path, MAX_FILE_BYTES)
        if not data:
            raise SpriteError("the file is empty")
        return netpbm.read(data) or _read_with_pillow(data)
    except OSError as error:
        raise SpriteError(f"cannot read {path}: {error.strerror}") from None
    except SpriteError as error:
        raise SpriteError(f"{path}: {error}") from None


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
    check_size(width, height)
    try:
        pixels = np.asarray(ImageOps.exif_transpose(image).convert("RGBA"))
    except Exception as error:
        raise SpriteError(
            f"the header says {width}x{height}, which is {width * height} pixels, "
            f"but they cannot all be read: {error}"
        ) from error
    # Editors store a transparent background as black, so black alone is not enough.
    return Bitmap((pixels[..., :3].max(axis=2) == 0) & (pixels[..., 3] >= 128))
