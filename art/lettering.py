"""Letters as masks, from the installed Roboto Condensed."""

from functools import cache

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from art import shapes

SUITS = "\u2660\u2666\u2663\u2665"
_LARGE = 200  # The size at which letters are drawn before they are scaled down.
_CAPITAL_HEIGHT = 0.711  # These two are fractions of the type size.
_X_HEIGHT = 0.528


class MissingFontError(Exception):
    pass


@cache
def font(weight: str, size: float) -> ImageFont.FreeTypeFont:
    """Pillow looks for the file by name in the system's font folders."""
    name = f"RobotoCondensed-{weight}.ttf"
    try:
        return ImageFont.truetype(name, size, layout_engine=ImageFont.Layout.BASIC)
    except OSError:
        raise MissingFontError(
            f"The font {name} is not installed. On Debian or Ubuntu, run: "
            "sudo apt-get install fonts-roboto-unhinted"
        ) from None


def word(text: str, height: int, widest: int) -> Image.Image:
    """Bold capitals or digits, exactly `height` high, and narrowed if wider than `widest`."""
    bold = font("Bold", _LARGE)
    sheet = Image.new("L", (_LARGE * len(text), 2 * _LARGE))
    ImageDraw.Draw(sheet).text((0, 0), text, 255, bold)
    ink = sheet.crop(sheet.getbbox())
    width = max(1, min(widest, round(ink.width * height / ink.height)))
    return ink.resize((width, height), Image.Resampling.BOX)


class Alphabet:
    """One weight at one size. Capitals stand midway up a line, so centring a line centres them."""

    def __init__(self, weight: str, size: float, height: int) -> None:
        self.height = height
        self._font = font(weight, _LARGE)
        self._size = size
        self._capital = round(size * _CAPITAL_HEIGHT)
        self._baseline = (height + self._capital) // 2

    def glyph(self, character: str) -> Image.Image:
        """A mask that is one line high, and as wide as the step to the next letter."""
        if character in SUITS:
            return self._suit(SUITS.index(character))
        sheet = Image.new("L", (4 * _LARGE, 4 * _LARGE))
        left, baseline = _LARGE, 2 * _LARGE
        ImageDraw.Draw(sheet).text((left, baseline), character, 255, self._font, anchor="ls")
        right = left + self._font.getlength(character)
        ink_left, ink_top, ink_right, _ = sheet.getbbox() or (left, baseline, right, baseline)
        # A letter that overhangs its neighbours gets more room, as nothing may leave its cell.
        left, right = min(left, ink_left), max(right, ink_right)
        natural_width = (right - left) * self._size / _LARGE
        width = max(round(natural_width + 0.1), 3 if character == " " else 2)

        # Each case is scaled so that its top lies on a pixel's edge. One that would then be too
        # tall for the line, as an accented capital may be, is shortened.
        if character.islower():
            row = _LARGE * _X_HEIGHT / round(self._size * _X_HEIGHT + 0.15)
        else:
            row = _LARGE * _CAPITAL_HEIGHT / self._capital
        row = max(row, (baseline - ink_top) / (self._baseline + 0.7))
        top, bottom = (
            baseline - self._baseline * row,
            baseline + (self.height - self._baseline) * row,
        )

        # Of a few slight shifts and stretches, keep the one whose stems fall best on the pixels.
        column = (right - left) / width
        nudges = [column * eighths / 8 for eighths in range(-2, 3)]
        tries = (
            sheet.resize(
                (width, self.height), Image.Resampling.BOX, (left + a, top, right + b, bottom)
            )
            for a in nudges
            for b in nudges
        )
        # Thin strokes look fainter on a panel than their coverage says, so they are darkened.
        return max(tries, key=_crispness).point(
            lambda cover: min(255, round(280 * (cover / 255) ** 0.9))
        )

    def _suit(self, suit: int) -> Image.Image:
        size = self._capital + 1
        glyph = Image.new("L", (size + 1, self.height))
        glyph.paste(shapes.pip(suit, size), (0, self._baseline - self._capital))
        return glyph


def _crispness(mask: Image.Image) -> float:
    """Nearest to 1 where every pixel is either clear or solid."""
    cover = np.asarray(mask) / 255
    return float((cover**2).sum() / max(cover.sum(), 1))
