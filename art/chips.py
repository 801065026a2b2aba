"""The chips and the coin. Their rims fade into a dark green, which on felt looks like a shadow."""

from PIL import Image

from art import lettering, shapes
from art.sketch import Sketch, arc

COLOURS = {1: "#E9E6DC", 5: "#D8323C", 10: "#2F72E8", 25: "#1FA35A", 100: "#26262E", 500: "#8440C4"}
_SHADOW = "#07301F"
_UNITS = (100, 100)
_CENTRE = (50, 50)
_SPOTS = range(0, 360, 60)  # Where the marks around a chip's edge are, in degrees.


def chip(value: int, size: int) -> Image.Image:
    is_white = value == 1
    ink = "#24397E" if is_white else "#FFFFFF"
    sketch = Sketch((size, size), _UNITS, COLOURS[value])
    for angle in _SPOTS:
        _spot(sketch, angle + 30, 37, ink)
    if size >= 24:
        for angle in range(0, 360, 30):
            sketch.line(arc(_CENTRE, 33, angle - 7, angle + 7), 1.3, ink)
    picture = sketch.finished()
    digits = lettering.word(str(value), round(size * 0.34), round(size * 0.6))
    picture.paste(ink, ((size - digits.width + 1) // 2, (size - digits.height) // 2), digits)
    return _rounded(picture)


def coin(size: int) -> Image.Image:
    sketch = Sketch((size, size), _UNITS, "#F8C94A")
    sketch.disc(_CENTRE, 36, "#C98F16")
    picture = sketch.finished()
    side = size - 2 * round(size * 0.24)
    picture.paste("#FFEBA6", ((size - side) // 2,) * 2, shapes.pip(1, side))
    return _rounded(picture)


def _spot(sketch: Sketch, angle: float, inner_radius: float, colour: int | str) -> None:
    outer = arc(_CENTRE, 52, angle - 11, angle + 11)
    sketch.polygon(outer + arc(_CENTRE, inner_radius, angle + 11, angle - 11), colour)


def _rounded(square: Image.Image) -> Image.Image:
    disc = shapes.disc(square.width)
    picture = Image.composite(square, Image.new("RGB", square.size, _SHADOW), disc)
    picture.putalpha(disc.point(lambda cover: 255 if cover > 30 else 0))
    return picture
