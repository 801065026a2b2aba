"""MicroPython's `framebuf`, as far as Punto uses it: draws on RGB565, and blits MONO_HLSB too."""

from functools import cache, lru_cache

RGB565 = 1
MONO_HLSB = 3


class FrameBuffer:
    def __init__(
        self, buffer: bytearray | memoryview, width: int, height: int, format: int
    ) -> None:
        self._width, self._height, self._is_mono = width, height, format == MONO_HLSB
        self._row_bytes = (width + 7) // 8 if self._is_mono else 2 * width
        if format not in (RGB565, MONO_HLSB) or min(width, height) < 1:
            raise ValueError("unsupported format or size")
        if len(buffer) < self._row_bytes * height:
            raise ValueError("buffer too small")
        self._bytes = memoryview(buffer)
        if not self._is_mono:
            self._pixels = self._bytes[: self._row_bytes * height].cast("H")

    def pixel(self, x: int, y: int, colour: int | None = None) -> int | None:
        if colour is not None:
            self.rect(x, y, 1, 1, colour, True)
        elif 0 <= x < self._width and 0 <= y < self._height:
            at = y * self._row_bytes
            if self._is_mono:
                return self._bytes[at + x // 8] >> 7 - x % 8 & 1
            return self._bytes[at + 2 * x] | self._bytes[at + 2 * x + 1] << 8
        return None

    def fill(self, colour: int) -> None:
        self.rect(0, 0, self._width, self._height, colour, True)

    def hline(self, x: int, y: int, width: int, colour: int) -> None:
        self.rect(x, y, width, 1, colour, True)

    def vline(self, x: int, y: int, height: int, colour: int) -> None:
        self.rect(x, y, 1, height, colour, True)

    def fill_rect(self, x: int, y: int, width: int, height: int, colour: int) -> None:
        self.rect(x, y, width, height, colour, True)

    def rect(
        self, x: int, y: int, width: int, height: int, colour: int, fill: bool = False
    ) -> None:
        if self._is_mono:
            raise NotImplementedError("drawing on MONO_HLSB")
        if not fill:
            self.hline(x, y, width, colour)
            self.hline(x, y + height - 1, width, colour)
            self.vline(x, y, height, colour)
            self.vline(x + width - 1, y, height, colour)
            return
        left, right = max(x, 0), min(x + width, self._width)
        top, bottom = max(y, 0), min(y + height, self._height)
        if left >= right or top >= bottom:
            return
        # As few slices as will do: one for whole rows, else one a column or one a row.
        pixels, stride = self._pixels, self._width
        if right - left == stride:
            pixels[top * stride : bottom * stride] = _run(colour, (bottom - top) * stride)
        elif 2 * (right - left) < bottom - top:
            for at in range(top * stride + left, top * stride + right):
                pixels[at : bottom * stride : stride] = _run(colour, bottom - top)
        else:
            run = _run(colour, right - left)
            for at in range(top * stride + left, bottom * stride, stride):
                pixels[at : at + right - left] = run

    def line(self, x1: int, y1: int, x2: int, y2: int, colour: int) -> None:
        steps = max(abs(x2 - x1), abs(y2 - y1)) or 1
        for step in range(steps + 1):
            self.pixel(_along(x1, x2, step, steps), _along(y1, y2, step, steps), colour)

    def blit(
        self,
        source: "FrameBuffer",
        x: int,
        y: int,
        key: int = -1,
        palette: "FrameBuffer | None" = None,
    ) -> None:
        rows = range(max(0, -y), min(source._height, self._height - y))
        if source._is_mono and palette and palette.pixel(0, 0) == key != palette.pixel(1, 0):
            self._blit_glyph(source, x, y, rows, palette.pixel(1, 0) or 0)
            return
        for row in rows:
            for column in range(source._width):
                colour = source.pixel(column, row) or 0
                if palette:
                    colour = palette.pixel(colour, 0) or 0
                if colour != key:
                    self.pixel(x + column, y + row, colour)

    def _blit_glyph(self, glyph: "FrameBuffer", x: int, y: int, rows: range, colour: int) -> None:
        """The same as the general case, but fast enough for a screenful of text."""
        if x >= self._width:
            return
        pixels = self._pixels
        for row, column in _set_bits(bytes(glyph._bytes), glyph._width, glyph._height):
            if row in rows and 0 <= x + column < self._width:
                pixels[(y + row) * self._width + x + column] = colour


@lru_cache(maxsize=1024)
def _run(colour: int, length: int) -> memoryview:
    return memoryview((colour & 0xFFFF).to_bytes(2, "little") * length).cast("H")


def _along(start: int, end: int, step: int, steps: int) -> int:
    distance = (2 * abs(end - start) * step + steps) // (2 * steps)
    return start + distance if end > start else start - distance


@cache
def _set_bits(bits: bytes, width: int, height: int) -> list[tuple[int, int]]:
    glyph = FrameBuffer(bytearray(bits), width, height, MONO_HLSB)
    return [(y, x) for y in range(height) for x in range(width) if glyph.pixel(x, y)]
