"""Draws the type and the sprites, and packs them for every panel size: `python -m art.pack`.

firmware/ui/catalog.py lists the sprites, and firmware/ui/atlas.py describes the format.
"""

import struct
import unicodedata
from collections import Counter
from dataclasses import dataclass
from itertools import accumulate
from pathlib import Path

import numpy as np
from PIL import Image

from art import chips, courts, lettering, shapes
from firmware.ui import catalog
from firmware.ui.theme import rgb

ASSETS = Path(catalog.__file__).parents[1] / "assets"
FACES = ("caption", "body", "strong", "title", "headline")
_LAST_LETTER = 0x17F
_SHADES = 8
_COURT_SIZES = ((17, 25), (21, 31), (26, 38))
_RANKS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
_REGULAR_FACES = ("caption", "body")
_TEXT_FACES = ("caption", "body", "strong")  # Only these have accents, which triple a face's size.
# Glyphs that are used together lie together, where one read of the flash brings in several.
_COMMONEST_FIRST = "etaonirsldhucmpykbgwfv:.,0123456789+-BPTSMDNCHARELWIKYO"
_DIMMING = np.array([0xBC, 0xC8, 0xBE])  # What white becomes on a losing card.
_CLEAR = 0xFF00FF  # Stands for a picture's transparent pixels, so no picture may use it.


@dataclass(frozen=True)
class Sizes:
    faces: tuple[tuple[float, int], ...]  # The type size and line height of each of FACES.
    chips: tuple[int, int]
    coin: int
    squeeze_pip: int
    squeeze_court: tuple[int, int]


PANELS = {
    160: Sizes(((10, 11), (11, 13), (12, 14), (16, 18), (21, 23)), (17, 21), 9, 13, (34, 62)),
    240: Sizes(((12, 13), (13, 15), (14, 16), (18, 21), (24, 27)), (21, 26), 12, 17, (40, 72)),
    320: Sizes(((13, 15), (15, 17), (16, 18), (21, 23), (28, 30)), (24, 32), 16, 23, (58, 100)),
}


def art_files() -> dict[str, bytes]:
    """A file for each size of panel, and one for the sprites and faces that several have."""
    sprites = {width: _sprites(sizes) for width, sizes in PANELS.items()}
    records = {
        width: [*map(_sprite_record, sprites[width]), *_faces(sizes)]
        for width, sizes in PANELS.items()
    }
    uses = Counter(record for each in records.values() for record in dict.fromkeys(each))
    shared = [record for record, count in uses.items() if count > 1]
    files = {"art-shared.bin": b"".join(shared)}
    for width in PANELS:
        count = len(sprites[width])
        own = [record for record in dict.fromkeys(records[width]) if uses[record] == 1]
        places = _places(shared, 0, is_shared=True)
        places |= _places(own, 4 * len(FACES) + 6 * count, is_shared=False)
        directory = [struct.pack("<I", places[face]) for face in records[width][count:]]
        for sprite, record in zip(sprites[width], records[width], strict=False):
            directory.append(struct.pack("<BBI", *sprite.size, places[record]))
        files[f"art-{width}.bin"] = b"".join(directory + own)
    return files


def _places(records: list[bytes], first: int, is_shared: bool) -> dict[bytes, int]:
    starts = accumulate(map(len, records), initial=first + is_shared * catalog.SHARED)
    return dict(zip(records, starts, strict=False))


def _faces(sizes: Sizes) -> list[bytes]:
    faces = []
    for name, (size, height) in zip(FACES, sizes.faces, strict=True):
        weight = "Regular" if name in _REGULAR_FACES else "Bold"
        alphabet = lettering.Alphabet(weight, size, height)
        faces.append(_face_record(alphabet, has_accents=name in _TEXT_FACES))
    return faces


def _sprites(sizes: Sizes) -> list[Image.Image]:
    marks = range(1, 21)
    big_pips = [shapes.pip(suit, sizes.squeeze_pip) for suit in range(4)]
    figures = [(court, is_red) for is_red in (False, True) for court in range(3)]
    runs = {
        catalog.CORNERS: [corner for radius in range(1, 15) for corner in shapes.corners(radius)],
        catalog.MARKS: [
            *(draw(size) for draw in (shapes.ring, shapes.slash, shapes.disc) for size in marks),
            *(_bead_letter(letter, size) for letter in "BPT" for size in marks),
        ],
        catalog.INDICES: [_index(rank, height) for height in range(7, 16, 2) for rank in _RANKS],
        catalog.PIPS: [shapes.pip(suit, size) for size in range(7, 24, 2) for suit in range(4)],
        catalog.SQUEEZE_PIPS: big_pips + [pip.rotate(180) for pip in big_pips],
        catalog.LATTICE: [shapes.lattice()],
        catalog.SPARKLES: [shapes.sparkle(sizes.coin * scale // 4 | 1) for scale in (2, 4, 6)],
        catalog.COURTS: [
            *(courts.portrait(*figure, size) for size in _COURT_SIZES for figure in figures),
            *(courts.double_ended(*figure, sizes.squeeze_court) for figure in figures),
        ],
        catalog.CHIPS: [chips.chip(value, size) for size in sizes.chips for value in chips.COLOURS],
        catalog.COIN: [chips.coin(sizes.coin)],
    }
    if list(accumulate(map(len, runs.values()), initial=0))[:-1] != list(runs):
        raise SystemExit("art/pack.py and firmware/ui/catalog.py disagree about the sprites")
    return [sprite for run in runs.values() for sprite in run]


def _index(rank: str, height: int) -> Image.Image:
    """A ten is narrowed, so that it shows in a fan. A queen's tail hangs below the line."""
    tail = round(height / 7) if rank == "Q" else 0
    ink = lettering.word(rank, height + tail, height + 2)
    mask = Image.new("L", (height + 2, ink.height))
    mask.paste(ink, ((mask.width - ink.width) // 2, 0))
    return mask


def _bead_letter(letter: str, size: int) -> Image.Image:
    mask = Image.new("L", (size, size))
    ink = lettering.word(letter, max(1, size - 2 * round(size * 0.21)), size)
    mask.paste(ink, ((size - ink.width + 1) // 2, (size - ink.height) // 2))
    return mask


def _sprite_record(sprite: Image.Image) -> bytes:
    return _mask(sprite) if sprite.mode == "L" else _picture(sprite)


def _face_record(alphabet: lettering.Alphabet, has_accents: bool) -> bytes:
    wanted = [*map(chr, range(_LAST_LETTER + 1)), *catalog.SIGNS]
    shown = [_stand_in(character, has_accents) for character in wanted]
    glyphs = {each: alphabet.glyph(each) for each in dict.fromkeys([*_COMMONEST_FIRST, *shown])}
    records = {character: _glyph_record(glyph) for character, glyph in glyphs.items()}
    first = 3 + 3 * len(wanted)
    starts = dict(zip(records, accumulate(map(len, records.values()), initial=first), strict=False))
    return b"".join(
        [
            struct.pack("<BH", alphabet.height, max(map(len, records.values()))),
            bytes(glyphs[character].width for character in shown),
            struct.pack(f"<{len(shown)}H", *(starts[character] for character in shown)),
            *records.values(),
        ]
    )


def _stand_in(character: str, has_accents: bool) -> str:
    """The character that is drawn for this one."""
    if character == "\N{NO-BREAK SPACE}":
        return " "
    if not character.isprintable():
        return "?"
    if has_accents or character in catalog.SIGNS + "\N{MIDDLE DOT}\N{MULTIPLICATION SIGN}":
        return character
    plain = unicodedata.normalize("NFD", character)[0]
    return plain if plain.isascii() else "?"


def _glyph_record(glyph: Image.Image) -> bytes:
    _, top, _, bottom = glyph.getbbox() or (0, 0, 0, 1)
    return bytes([top, bottom - top]) + _mask(glyph.crop((0, top, glyph.width, bottom)))


def _mask(image: Image.Image) -> bytes:
    return _two_to_a_byte(np.rint(np.asarray(image) / 255 * (_SHADES - 1)))


def _picture(image: Image.Image) -> bytes:
    reduced = image.convert("RGB").quantize(15, Image.Quantize.MAXCOVERAGE, kmeans=8)
    lit = np.resize(reduced.getpalette() or [], (15, 3))
    colours = []
    for palette in lit, lit * _DIMMING // 255:
        colours += [_CLEAR, *(int.from_bytes(bytes(colour.tolist())) for colour in palette)]
    is_solid = np.asarray(image.convert("RGBA").getchannel("A")) > 0
    pixels = np.where(is_solid, np.asarray(reduced) + 1, 0)
    return struct.pack("<32H", *map(rgb, colours)) + _two_to_a_byte(pixels)


def _two_to_a_byte(pixels: np.ndarray) -> bytes:
    """`framebuf.GS4_HMSB`: the left pixel is the high half, and each row starts a new byte."""
    even = np.pad(pixels.astype(np.uint8), ((0, 0), (0, pixels.shape[1] % 2)))
    return bytes((even[:, ::2] << 4 | even[:, 1::2]).tobytes())


if __name__ == "__main__":
    try:
        for name, content in art_files().items():
            print(f"Wrote {(ASSETS / name).write_bytes(content):,} bytes to {ASSETS / name}")
    except lettering.MissingFontError as error:
        raise SystemExit(str(error)) from None
