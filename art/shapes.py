"""The masks: suits, corners, the roads' marks and the pattern on a card's back."""

from PIL import Image

from art.sketch import Sketch, curve, symmetric

_UNITS = (100, 100)
_CENTRE = (50, 50)
LATTICE_SIZE = (128, 8)  # As wide as any card, and one repeat high.


def pip(suit: int, size: int) -> Image.Image:
    """Suits are in the order of `firmware.cards.card`: spades, diamonds, clubs and hearts."""
    sketch = Sketch((size, size), _UNITS)
    (_spade, _diamond, _club, _heart)[suit](sketch)
    return sketch.finished()


def _spade(sketch: Sketch) -> None:
    shoulder = curve((50, 0), (38, 22), (4, 36), (4, 59))
    lobe = curve((4, 59), (4, 83), (38, 86), (50, 62))
    sketch.polygon(symmetric(shoulder + lobe))
    _stem(sketch)


def _diamond(sketch: Sketch) -> None:
    sketch.polygon(
        symmetric(curve((50, -2), (33, 27), (8, 50)) + curve((8, 50), (33, 73), (50, 102)))
    )


def _club(sketch: Sketch) -> None:
    for centre in (50, 23), (23, 59), (77, 59):
        sketch.disc(centre, 22.5)
    sketch.disc((50, 52), 12)
    _stem(sketch)


def _heart(sketch: Sketch) -> None:
    lobe = curve((50, 26), (42, -6), (2, -4), (2, 31))
    flank = curve((2, 31), (2, 56), (36, 74), (50, 100))
    sketch.polygon(symmetric(lobe + flank))


def _stem(sketch: Sketch) -> None:
    sketch.polygon(symmetric(curve((47, 55), (46, 88), (30, 100))))


def disc(size: int) -> Image.Image:
    sketch = Sketch((size, size), _UNITS)
    sketch.disc(_CENTRE, 50)
    return sketch.finished()


def corners(radius: int) -> list[Image.Image]:
    whole = disc(2 * radius)
    return [whole.crop((x, y, x + radius, y + radius)) for y in (0, radius) for x in (0, radius)]


def ring(size: int) -> Image.Image:
    sketch = Sketch((size, size), _UNITS)
    sketch.disc(_CENTRE, 50)
    if size > 2:
        sketch.disc(_CENTRE, 50 - max(17, 110 / size), 0)
    return sketch.finished()


def slash(size: int) -> Image.Image:
    sketch = Sketch((size, size), _UNITS)
    sketch.line([(10, 90), (90, 10)], max(16, 125 / size))
    return sketch.finished()


def sparkle(size: int) -> Image.Image:
    sketch = Sketch((size, size), _UNITS)
    sketch.polygon(
        symmetric(curve((50, -8), (45, 45), (-8, 50)) + curve((-8, 50), (45, 55), (50, 108)))
    )
    return sketch.finished()


def lattice() -> Image.Image:
    width, repeat = LATTICE_SIZE
    sketch = Sketch(LATTICE_SIZE)
    for x in range(-repeat, width + repeat, repeat):
        start, end = x + 0.5 - repeat, x + 0.5 + 2 * repeat
        sketch.line([(start, 0.5 - repeat), (end, 0.5 + 2 * repeat)], 0.9)
        sketch.line([(end, 0.5 - repeat), (start, 0.5 + 2 * repeat)], 0.9)
    return sketch.finished()
