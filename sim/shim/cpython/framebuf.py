"""MicroPython's `framebuf`, as far as Punto uses it: draws on RGB565, and blits masks too."""

import re
from array import array
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import chain

RGB565 = 1
GS4_HMSB = 2
MONO_HLSB = 3

_BITS = {RGB565: 16, GS4_HMSB: 4, MONO_HLSB: 1}
_DIGIT_VALUES = bytes.maketrans(b"0123456789abcdef", bytes(range(16)))
_VISIBLE = re.compile(b"\x01+")

Run = tuple[int, int, int, bytes]  # A row, the bytes of it where a run starts and ends, its pixels.


class FrameBuffer:
    def __init__(
        self,
        buffer: bytearray | memoryview,
        width: int,
        height: int,
        format: int,
        stride: int | None = None,
    ) -> None:
        self._width, self._height, self._format = width, height, format
        self._stride = stride or width
        if format not in _BITS or min(width, height) < 1 or self._stride < width:
            raise ValueError("unsupported format or size")
        self._row_bytes = (self._stride * _BITS[format] + 7) // 8
        self._bytes = memoryview(buffer).cast("B")[: self._row_bytes * height]
        if len(self._bytes) < self._row_bytes * height:
            raise ValueError("buffer too small")
        if self._bytes.readonly:
            raise TypeError("object with buffer protocol required")

    def pixel(self, x: int, y: int, colour: int | None = None) -> int | None:
        if colour is not None:
            self.rect(x, y, 1, 1, colour, True)
        elif 0 <= x < self._width and 0 <= y < self._height:
            at = y * self._row_bytes
            if self._format == RGB565:
                return self._bytes[at + 2 * x] | self._bytes[at + 2 * x + 1] << 8
            return _values(bytes(self._bytes[at : at + self._row_bytes]), self._format)[x]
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
        if self._format != RGB565:
            raise NotImplementedError("drawing on anything but RGB565")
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
        pixels, stride = self._bytes.cast("H"), self._stride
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
        """As on MicroPython 1.23, a tuple will not do for the source or the palette."""
        if self._format != RGB565:
            raise NotImplementedError("drawing on anything but RGB565")
        if not (isinstance(source, FrameBuffer) and isinstance(palette, FrameBuffer | None)):
            raise TypeError("before MicroPython 1.25, blit takes only FrameBuffers")
        if x >= self._width or y >= self._height or x <= -source._width or y <= -source._height:
            return
        runs = _visible_runs(
            bytes(source._bytes),
            source._format,
            source._row_bytes,
            max(0, -x),
            min(source._width, self._width - x),
            key,
            bytes(palette._bytes) if palette else b"",
        )
        canvas, row_bytes, height = self._bytes, self._row_bytes, self._height
        for row, start, end, pixels in runs:
            if 0 <= y + row < height:
                at = (y + row) * row_bytes + 2 * x
                canvas[at + start : at + end] = pixels


@lru_cache(maxsize=1024)
def _run(colour: int, length: int) -> memoryview:
    return memoryview((colour & 0xFFFF).to_bytes(2, "little") * length).cast("H")


def _along(start: int, end: int, step: int, steps: int) -> int:
    distance = (2 * abs(end - start) * step + steps) // (2 * steps)
    return start + distance if end > start else start - distance


def _values(rows: bytes, format: int) -> Sequence[int]:
    """The pixels of some whole rows."""
    if format == RGB565:
        return memoryview(rows).cast("H")
    digits = rows.hex() if format == GS4_HMSB else f"{int.from_bytes(rows):0{8 * len(rows)}b}"
    return digits.encode().translate(_DIGIT_VALUES)


@lru_cache(maxsize=8192)
def _visible_runs(
    source: bytes, format: int, row_bytes: int, left: int, right: int, key: int, palette: bytes
) -> list[Run]:
    """The stretches of these columns that are not transparent. The same few recur all the time."""
    whole, stride = _values(source, format), 8 * row_bytes // _BITS[format]
    rows = (whole[at + left : at + right] for at in range(0, len(whole), stride))
    values: Iterator[int] = chain.from_iterable(rows)
    if palette:
        values = map(array("H", palette).tolist().__getitem__, values)
    colours = list(values)
    pixels, visible = array("H", colours).tobytes(), bytes(map(key.__ne__, colours))
    runs, width = [], right - left
    for row, at in enumerate(range(0, len(visible), width)):
        shift = 2 * (left - at)
        for run in _VISIBLE.finditer(visible, at, at + width):
            start, end = 2 * run.start(), 2 * run.end()
            runs.append((row, start + shift, end + shift, pixels[start:end]))
    return runs
