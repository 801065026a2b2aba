"""The contract's fixed-width fonts. Their 1-bit glyphs are read from flash one at a time."""

import framebuf
from micropython import const

from firmware import FOLDER
from firmware.ui.atlas import Typeface

_QUESTION_MARK = const(31)


class Font(Typeface):
    """A file of two bytes, width and height, then the glyphs from the space onwards."""

    smaller: "Font | None"
    width: int
    height: int
    _palette = framebuf.FrameBuffer(bytearray(4), 2, 1, framebuf.RGB565)

    def __init__(self, name: str, smaller: "Font | None" = None) -> None:
        self.smaller = smaller
        self._file = open(f"{FOLDER}assets/{name}.bin", "rb")
        self.width, self.height = self._file.read(2)
        self._bits = bytearray((self.width + 7) // 8 * self.height)
        self._bitmap = framebuf.FrameBuffer(self._bits, self.width, self.height, framebuf.MONO_HLSB)

    def measure(self, text: str) -> int:
        return len(text) * self.width

    def fit(self, text: str, width: int) -> int:
        return min(len(text), max(0, width // self.width))

    def draw(
        self, canvas: framebuf.FrameBuffer, x: int, y: int, text: str, colour: int, ground: int = 0
    ) -> None:
        palette, transparent = self._palette, colour ^ 1
        palette.pixel(0, 0, transparent)
        palette.pixel(1, 0, colour)
        file, bits, width = self._file, self._bits, self.width
        for code in text.encode():
            if 0x80 <= code < 0xC0:  # The rest of a character that has had its question mark.
                continue
            if code != 32 and x > -width:
                if x > 0 and canvas.pixel(x, 0) is None:  # The rest is off the canvas.
                    return
                file.seek(2 + (code - 32 if 32 < code < 127 else _QUESTION_MARK) * len(bits))
                file.readinto(bits)
                canvas.blit(self._bitmap, x, y, transparent, palette)
            x += width


def fixed_fonts(panel_size: int) -> "list[Font]":
    """Small, normal, large, and the suits."""
    if panel_size == 320:
        names = "7x13 9x15 10x20 suits-17"
    elif panel_size == 240:
        names = "6x10 7x13 9x15B suits-11"
    else:
        names = "5x8 6x10 7x13B suits-9"
    fonts: list[Font] = []
    for name in names.split():
        fonts.append(Font(name, fonts[-1] if fonts else None))
    return fonts
