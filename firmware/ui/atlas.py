"""Smooth type and sprites, drawn straight from the art files in flash so that they cost no heap.

Each size of panel has a file. It starts with the place of each of the five faces, and then each
sprite's width, height and place. What several sizes have in common is in one more file. One file
for everything would be slower, since littlefs takes more reads to find a place in a longer one.

Pixels take four bits. In a mask they say how much ink covers them, from 0 to 7. A picture starts
with two palettes, lit and dimmed, whose first colour is transparent.

A face has its line height and the size of its largest glyph, then every character's width, then
where each one's glyph is. A glyph is how far down the line it starts, its height, and a mask.

A canvas does not tell its size, but a pixel that is off it reads as None. Whatever is blitted is
made a FrameBuffer first, since only MicroPython 1.25 and later take a tuple for one.
"""

import struct
from array import array

from framebuf import GS4_HMSB, RGB565, FrameBuffer
from micropython import const

from firmware import FOLDER
from firmware.ui import catalog

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Any

_INDEX_START = const(20)
_BUFFER_BYTES = const(384)  # Holds any glyph. A larger sprite is drawn in bands.
_PALETTE_BYTES = const(32)
_SHADES = const(8)
_KEPT_BLENDS = const(19)  # A prime, so that the pairs of colours spread evenly.
_FACE_HEADER_BYTES = const(3)
_TEXT_FACES = const(2)
_ASCII = const(128)
_LETTERS = const(0x180)
_CHARACTERS = const(_LETTERS + 12)  # With `catalog.SIGNS`.
_SPACE = const(32)


class Atlas:
    def __init__(self, panel_size: int) -> None:
        self._own = open(f"{FOLDER}assets/art-{panel_size}.bin", "rb")
        self._shared = open(FOLDER + "assets/art-shared.bin", "rb")
        self.buffer = memoryview(bytearray(_BUFFER_BYTES))
        self._blends = memoryview(array("H", bytes(2 * _SHADES * _KEPT_BLENDS)))

    def close(self) -> None:
        self._own.close()
        self._shared.close()

    def file_at(self, place: int) -> "Any":
        """The file that has this place, ready to be read from there."""
        file = self._shared if place >= catalog.SHARED else self._own
        file.seek(place % catalog.SHARED)
        return file

    def read(self, place: int, count: int) -> bytes:
        return self.file_at(place).read(count)  # type: ignore[no-any-return]

    def find(self, sprite: int) -> "tuple[int, ...]":
        """Its width, its height, and where in the file it starts."""
        return struct.unpack("<BBI", self.read(_INDEX_START + 6 * sprite, 6))

    def blend(self, ink: int, ground: int) -> FrameBuffer:
        """The palette that draws a mask in `ink`, with edges that fade into `ground`.

        Mixing is slow, so recent palettes are kept. Draw with one before asking for the next.
        """
        start = (ink + 5 * ground) % _KEPT_BLENDS * _SHADES
        shades = self._blends[start : start + _SHADES]
        if shades[0] != ground or shades[-1] != ink:
            # Colours have their bytes swapped, as `theme.rgb` explains.
            ink, ground = (ink & 0xFF) << 8 | ink >> 8, (ground & 0xFF) << 8 | ground >> 8
            for shade in range(_SHADES):
                mixed = 0
                for channel in 0xF800, 0x07E0, 0x001F:
                    total = (ink & channel) * shade + (ground & channel) * (_SHADES - 1 - shade)
                    mixed |= total // (_SHADES - 1) & channel
                shades[shade] = (mixed & 0xFF) << 8 | mixed >> 8
        return FrameBuffer(shades, _SHADES, 1, RGB565)

    def draw(
        self,
        canvas: FrameBuffer,
        sprite: int,
        x: int,
        y: int,
        ink: int,
        ground: int,
        is_dim: bool = False,
    ) -> None:
        """A mask takes `ink` and `ground`, and a picture takes `is_dim`."""
        if canvas.pixel(x if x > 0 else 0, y if y > 0 else 0) is None:
            return
        width, height, start = self.find(sprite)
        if x <= -width or y <= -height:
            return
        if sprite < catalog.COURTS:
            key, palette = ground, self.blend(ink, ground)
        else:
            colours = array(
                "H", self.read(start + _PALETTE_BYTES if is_dim else start, _PALETTE_BYTES)
            )
            key, palette = colours[0], FrameBuffer(colours, len(colours), 1, RGB565)
            start += 2 * _PALETTE_BYTES

        # Only the rows that fall on the canvas are read.
        row_bytes, bottom = (width + 1) // 2, y + height
        if y < 0:
            start -= y * row_bytes
            y = 0
        file = self.file_at(start)
        while y < bottom and canvas.pixel(0, y) is not None:
            rows = min(bottom - y, _BUFFER_BYTES // row_bytes)
            band = self.buffer[: rows * row_bytes]
            file.readinto(band)
            canvas.blit(FrameBuffer(band, width, rows, GS4_HMSB), x, y, key, palette)
            y += rows

    def stamp(self, sprite: int) -> FrameBuffer:
        """A small mask, read once, for a caller that will `blit` it many times."""
        width, height, start = self.find(sprite)
        pixels = bytearray(self.read(start, (width + 1) // 2 * height))
        return FrameBuffer(pixels, width, height, GS4_HMSB)

    def panel(
        self,
        canvas: FrameBuffer,
        x: int,
        y: int,
        width: int,
        height: int,
        radius: int,
        colour: int,
        ground: int,
    ) -> None:
        """A box with round corners. The radius is from 1 to half of its shorter side."""
        right, bottom = x + width - radius, y + height - radius
        corner = catalog.CORNERS + 4 * (radius - 1)
        canvas.rect(x, y + radius, width, height - 2 * radius, colour, True)
        for top in y, bottom:
            if top > -radius and canvas.pixel(0, top if top > 0 else 0) is not None:
                canvas.rect(x + radius, top, width - 2 * radius, radius, colour, True)
                if x > -radius:
                    self.draw(canvas, corner, x, top, colour, ground)
                if canvas.pixel(right if right > 0 else 0, 0) is not None:
                    self.draw(canvas, corner + 1, right, top, colour, ground)
            corner += 2


class Typeface:
    """Its tables' ASCII part is in the heap, so ordinary text is measured without the flash."""

    def __init__(self, atlas: Atlas, number: int, smaller: "Typeface | None") -> None:
        start = int.from_bytes(atlas.read(4 * number, 4), "little")
        height, largest = struct.unpack("<BH", atlas.read(start, _FACE_HEADER_BYTES))
        self.height: int = height
        self.smaller = smaller
        self._atlas = atlas
        self._start = start
        self._glyph = atlas.buffer[:largest]
        self._widths = atlas.read(start + _FACE_HEADER_BYTES, _ASCII)
        # The large faces draw few letters, so they can afford to look each one up in flash.
        count = _ASCII if number < _TEXT_FACES else 0
        self._places = array("H", atlas.read(start + _FACE_HEADER_BYTES + _CHARACTERS, 2 * count))

    def measure(self, text: str) -> int:
        """Its width in pixels."""
        widths, total = self._widths, 0
        for code in _codes(text):
            total += widths[code] if code < _ASCII else self._look_up(code, 1)
        return total

    def fit(self, text: str, width: int) -> int:
        """How many of its characters fit in `width`."""
        widths, count = self._widths, 0
        for code in _codes(text):
            width -= widths[code] if code < _ASCII else self._look_up(code, 1)
            if width < 0:
                break
            count += 1
        return count

    def wrap(self, text: str, width: int) -> "list[str]":
        """Breaks at spaces, and inside a word only if it is longer than a line."""
        lines = []
        while text:
            end = self.fit(text, width)
            if end < len(text):
                space = text.rfind(" ", 0, end + 1)
                end = space if space > 0 else max(end, 1)
            lines.append(text[:end])
            text = text[end:].lstrip()
        return lines

    def draw(
        self, canvas: FrameBuffer, x: int, y: int, text: str, colour: int, ground: int
    ) -> None:
        """`ground` is the colour behind the text, into which its edges fade."""
        file_at, glyph, widths = self._atlas.file_at, self._glyph, self._widths
        palette = self._atlas.blend(colour, ground)
        mask = glyph[2:]
        for code in _codes(text):
            width = widths[code] if code < _ASCII else self._look_up(code, 1)
            if x > -width and code != _SPACE:
                if x > 0 and canvas.pixel(x, 0) is None:
                    return
                place = (
                    self._places[code]
                    if code < len(self._places)
                    else self._look_up(_CHARACTERS + 2 * code, 2)
                )
                file_at(self._start + place).readinto(glyph)
                source = FrameBuffer(mask, width, glyph[1], GS4_HMSB)
                canvas.blit(source, x, y + glyph[0], ground, palette)
            x += width

    def _look_up(self, offset: int, size: int) -> int:
        """A number from the tables in flash."""
        entry = self._atlas.read(self._start + _FACE_HEADER_BYTES + offset, size)
        return int.from_bytes(entry, "little")


def _codes(text: str) -> "Iterable[int]":
    """Each character's place in a face's tables."""
    encoded = text.encode()
    if len(encoded) == len(text):
        return encoded
    return map(_code, text)


def _code(character: str) -> int:
    code = ord(character)
    if code < _LETTERS:
        return code
    sign = catalog.SIGNS.find(character)
    return _LETTERS + sign if sign >= 0 else ord("?")
