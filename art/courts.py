"""The jack, queen and king."""

from PIL import Image, ImageDraw

from art.sketch import Sketch, curve, symmetric

_UNITS = (100, 146)
_CREAM = "#FBEFC8"
_GOLD = "#E9A81E"
_SKIN = "#F8CFA4"
_INK = "#22202A"
_RED = "#D8323C"
_NAVY = "#24397E"
_WHITE = "#FFFFFF"


def portrait(court: int, is_red: bool, size: tuple[int, int]) -> Image.Image:
    """`court` is 0 for the jack, 1 for the queen and 2 for the king."""
    return _framed(_figure(court, is_red, size, _UNITS[1]), is_red)


def double_ended(court: int, is_red: bool, size: tuple[int, int]) -> Image.Image:
    """The figure and its reflection, as on a real card."""
    width, height = size
    half = _figure(court, is_red, (width, height // 2), 128, across=128 * 2 * width / height)
    whole = Image.new("RGB", size)
    whole.paste(half)
    whole.paste(half.rotate(180), (0, height // 2))
    return _framed(whole, is_red)


def _framed(picture: Image.Image, is_red: bool) -> Image.Image:
    edge = (0, 0, picture.width - 1, picture.height - 1)
    ImageDraw.Draw(picture).rectangle(edge, outline=_RED if is_red else _NAVY)
    return picture


def _figure(
    court: int, is_red: bool, size: tuple[int, int], down: float, across: float = 100
) -> Image.Image:
    """The figure is 100 units wide, and stands in the middle of a picture `across` wide."""
    width, height = size
    sketch = Sketch((round(width * 100 / across), height), (100, down), _CREAM)
    robe, trim = (_RED, _NAVY) if is_red else (_NAVY, _RED)
    (_jack, _queen, _king)[court](sketch, robe, trim)
    picture = Image.new("RGB", size, _CREAM)
    picture.paste(sketch.finished(), ((width - sketch.size[0]) // 2, 0))
    return picture


def _jack(sketch: Sketch, robe: str, trim: str) -> None:
    sketch.polygon(symmetric(curve((28, 42), (14, 70), (18, 86), (36, 82))), "#C9822A")
    _shoulders(sketch, robe)
    sketch.line([(24, 102), (76, 150)], 13, _GOLD)
    sketch.polygon(symmetric([(50, 94), (34, 106), (26, 94), (40, 86)]), _WHITE)
    _face(sketch)
    sketch.line([(44, 78), (56, 78)], 3, _RED)
    sketch.polygon(curve((56, 30), (60, 6), (92, 6)) + curve((92, 6), (88, 28), (64, 36)), _GOLD)
    sketch.oval((46, 33), 33, 15, trim)
    sketch.box(26, 40, 74, 48, robe)


def _queen(sketch: Sketch, robe: str, trim: str) -> None:
    hair = "#8A4A1E" if robe == _RED else _INK
    sketch.polygon(symmetric(curve((32, 38), (12, 52), (22, 80), (10, 112))), hair)
    _shoulders(sketch, robe)
    sketch.polygon(
        symmetric(curve((41, 82), (41, 96), (30, 98)) + curve((30, 98), (36, 116), (50, 118))),
        _SKIN,
    )
    sketch.line(curve((28, 98), (34, 126), (66, 126), (72, 98)), 6, _GOLD)
    sketch.disc((50, 130), 7, _WHITE)
    _face(sketch)
    sketch.oval((50, 78), 7, 3.5, _RED)
    sketch.polygon(symmetric([(50, 14), (41, 32), (24, 22), (30, 46)]), _GOLD)
    for centre in (24, 20), (50, 13), (76, 20):
        sketch.disc(centre, 5.5, trim)


def _king(sketch: Sketch, robe: str, trim: str) -> None:
    beard = "#8D8A92"
    sketch.polygon(symmetric(curve((28, 42), (14, 70), (18, 90), (36, 86))), beard)
    _shoulders(sketch, robe)
    sketch.polygon(symmetric([(34, 92), (20, 100), (38, 146)]), _WHITE)
    sketch.box(44, 100, 56, 146, _GOLD)
    _face(sketch)
    sketch.polygon(symmetric([(50, 71), *curve((40, 73), (28, 70), (28, 96), (50, 112))]), beard)
    sketch.line([(43, 81), (57, 81)], 3.5, _INK)
    sketch.oval((50, 29), 25, 15, robe)
    sketch.polygon(symmetric([(50, 6), (37, 30), (17, 12), (25, 47)]), _GOLD)
    for x in 34, 50, 66:
        sketch.disc((x, 39), 4.2, trim)


def _shoulders(sketch: Sketch, robe: str) -> None:
    sketch.polygon(symmetric(curve((42, 90), (10, 96), (2, 110), (2, 147))), robe)


def _face(sketch: Sketch) -> None:
    sketch.oval((50, 62), 21, 27, _SKIN)
    for x in 40.5, 59.5:
        sketch.oval((x, 59), 3.6, 3.8, _INK)
    sketch.line([(50, 62), (48, 70), (52, 70)], 1.6, "#C8905E")
