"""A sprite's pixels, and the two forms in which it is written."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

MAX_PIXELS = 1024 * 1024
MAX_ASSET_SIDE = 255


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


def check_size(width: int, height: int) -> None:
    if not 0 < width * height <= MAX_PIXELS:
        raise SpriteError(
            f"the picture is {width}x{height}, which is {width * height:,} pixels; "
            f"a sprite has 1 to {MAX_PIXELS:,}"
        )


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
