"""Fixed-width 1-bit glyphs, read from flash one at a time so that they cost no heap."""

import framebuf
from micropython import const

from firmware import FOLDER

_QUESTION_MARK = const(31)


class Font:
    """A file of two bytes, width and height, then the glyphs from the space onwards."""

    width: int
    height: int
    _palette = framebuf.FrameBuffer(bytearray(4), 2, 1, framebuf.RGB565)

    def __init__(self, name: str, smaller: "Font | None" = None) -> None:
        self.smaller = smaller
        self._file = open(f"{FOLDER}assets/{name}.bin", "rb")
        self.width, self.height = self._file.read(2)
        self._bits = bytearray((self.width + 7) // 8 * self.height)
        self._glyph = framebuf.FrameBuffer(self._bits, self.width, self.height, framebuf.MONO_HLSB)

    def draw(self, canvas: framebuf.FrameBuffer, x: int, y: int, text: str, colour: int) -> None:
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
                canvas.blit(self._glyph, x, y, transparent, palette)
            x += width
