"""The icon for a tab and a home screen: a casino chip with a spade on it."""

import io

from PIL import Image, ImageDraw

_FELT, _WINE, _IVORY, _GOLD = "#0f4a2e", "#a12030", "#f6f0df", "#f5c84c"
_DRAWN_SIZE = 1000  # It is drawn large and then shrunk, which smooths the edges.
_MIDDLE = _DRAWN_SIZE // 2, _DRAWN_SIZE // 2


def icon(size: int) -> bytes:
    """A PNG. The chip keeps to the middle four fifths, which no home screen crops."""
    picture = Image.new("RGB", (_DRAWN_SIZE, _DRAWN_SIZE), _FELT)
    draw = ImageDraw.Draw(picture)
    rim = 110, 110, 890, 890
    draw.ellipse(rim, _WINE)
    for degrees in range(0, 360, 45):
        draw.pieslice(rim, degrees - 10, degrees + 10, _IVORY)
    for radius, colour in (300, _WINE), (268, _GOLD), (254, _WINE):
        draw.ellipse(_square(_MIDDLE, radius), colour)

    draw.polygon([(500, 310), (632, 472), (500, 560), (368, 472)], _IVORY)
    for lobe in (428, 525), (572, 525):
        draw.ellipse(_square(lobe, 80), _IVORY)
    draw.polygon([(500, 520), (555, 675), (445, 675)], _IVORY)

    png = io.BytesIO()
    picture.resize((size, size), Image.Resampling.BOX).quantize(32).save(png, "PNG", optimize=True)
    return png.getvalue()


def _square(middle: tuple[int, int], radius: int) -> tuple[int, int, int, int]:
    x, y = middle
    return x - radius, y - radius, x + radius, y + radius
