"""Smooth drawing: shapes are drawn many times too large, and then averaged down."""

import math
from collections.abc import Iterable, Sequence
from itertools import pairwise

from PIL import Image, ImageDraw

Point = tuple[float, float]
Colour = int | str

OVERSAMPLING = 16


class Sketch:
    """A picture of `size` pixels, drawn in coordinates that run from 0 to `units`."""

    def __init__(
        self, size: tuple[int, int], units: Point | None = None, background: Colour = 0
    ) -> None:
        self.size = size
        mode = "L" if isinstance(background, int) else "RGB"
        self.image = Image.new(mode, (size[0] * OVERSAMPLING, size[1] * OVERSAMPLING), background)
        self._pen = ImageDraw.Draw(self.image)
        across, down = units or size
        self._scale = self.image.width / across, self.image.height / down

    def polygon(self, points: Iterable[Point], colour: Colour = 255) -> None:
        self._pen.polygon(self._scaled(points), colour)

    def line(self, points: Iterable[Point], thickness: float, colour: Colour = 255) -> None:
        self._pen.line(self._scaled(points), colour, round(thickness * self._scale[0]), "curve")

    def box(
        self, left: float, top: float, right: float, bottom: float, colour: Colour = 255
    ) -> None:
        self.polygon([(left, top), (right, top), (right, bottom), (left, bottom)], colour)

    def oval(self, centre: Point, across: float, down: float, colour: Colour = 255) -> None:
        """`across` and `down` are its two radii."""
        x, y = centre
        (left, top), (right, bottom) = self._scaled(
            [(x - across, y - down), (x + across, y + down)]
        )
        self._pen.ellipse((left, top, right - 1, bottom - 1), colour)

    def disc(self, centre: Point, radius: float, colour: Colour = 255) -> None:
        self.oval(centre, radius, radius, colour)

    def finished(self) -> Image.Image:
        return self.image.resize(self.size, Image.Resampling.BOX)

    def _scaled(self, points: Iterable[Point]) -> list[Point]:
        return [(x * self._scale[0], y * self._scale[1]) for x, y in points]


def curve(*controls: Point) -> list[Point]:
    """Points along the Bezier curve that has these control points."""
    points = []
    for step in range(25):
        along, level = step / 24, list(controls)
        while len(level) > 1:
            level = [
                (x + (next_x - x) * along, y + (next_y - y) * along)
                for (x, y), (next_x, next_y) in pairwise(level)
            ]
        points.append(level[0])
    return points


def symmetric(half: Sequence[Point]) -> list[Point]:
    """An outline from one half of it, in a sketch that is 100 units wide."""
    return [*half, *((100 - x, y) for x, y in reversed(half))]


def arc(centre: Point, radius: float, start: float, end: float) -> list[Point]:
    """Points along a circle, between two angles in degrees, clockwise from three o'clock."""
    angles = (math.radians(start + (end - start) * step / 12) for step in range(13))
    return [(centre[0] + radius * math.cos(at), centre[1] + radius * math.sin(at)) for at in angles]
