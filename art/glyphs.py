"""Packs the sheets in art/fonts and art/suits into firmware/assets: `python -m art.glyphs`.

The fonts are the public-domain Misc Fixed family from the X Window System, with square dots in
the smaller sizes' punctuation, where the originals have crosses.
"""

import re
from pathlib import Path

from punto.sprites.bitmap import Bitmap, as_asset
from punto.sprites.pictures import read_bitmap

ART = Path(__file__).parent
ASSETS = ART.parent / "firmware" / "assets"


def sheets() -> list[Path]:
    return sorted([*ART.glob("fonts/*.png"), *ART.glob("suits/*.png")])


def pack(sheet: Path) -> bytes:
    """Each cell as a sprite asset, left to right and top down, sharing the first one's header."""
    sizes = [int(size) for size in re.findall(r"\d+", sheet.stem)]
    width, height = sizes[0], sizes[-1]
    ink = read_bitmap(sheet).ink
    cells = [
        as_asset(Bitmap(ink[y : y + height, x : x + width]))
        for y in range(0, ink.shape[0], height)
        for x in range(0, ink.shape[1], width)
    ]
    return cells[0][:2] + b"".join(cell[2:] for cell in cells)


if __name__ == "__main__":
    for path in sheets():
        (ASSETS / f"{path.stem}.bin").write_bytes(pack(path))
