"""Sends the panel only what changed, each pixel once, through one small buffer."""

import binascii
from array import array

import framebuf
from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import TypeAlias

    from firmware.drivers.panel import Panel
    from firmware.ui.screen import Item

    Rectangle: TypeAlias = tuple[int, int, int, int]  # Left, top, right, bottom.
    Places: TypeAlias = array[int]  # Rectangles end to end, in an eighth of the room.

_TILE_PIXELS = const(1280)
_TILE_ROWS = const(32)  # At least. Thin strips would read each glyph from flash many times over.
_SMALL_INT = const(0x3FFFFFFF)  # The most that a board holds without allocating.


class Display:
    """Of what is on the panel it keeps only each item's place and checksum, a sixth of the item."""

    def __init__(self, panel: "Panel", width: int, height: int) -> None:
        self._panel = panel
        self._width = width
        self._height = height
        self._tile = memoryview(bytearray(2 * _TILE_PIXELS))
        self._sums: list[int] = []
        self._places: Places = array("h")
        self._overlaid: Places = array("h")

    def update(self, items: "list[Item]") -> bool:
        """Returns whether they differ from the last. The first must cover the whole panel."""
        old, self._sums = self._sums, []  # If drawing fails, the next update redraws it all.
        sums = [0] * len(items)
        places = array("h", range(4 * len(items)))
        stale, self._overlaid = self._overlaid, array("h")
        for index, item in enumerate(items):
            at = 4 * index
            places[at], places[at + 1] = max(item[0], 0), max(item[1], 0)
            places[at + 2] = min(item[0] + item[2], self._width)
            places[at + 3] = min(item[1] + item[3], self._height)
            sums[index] = binascii.crc32(b"%r" % (item,)) & _SMALL_INT
        for own, own_places, others in (sums, places, old), (old, self._places, sums):
            for index, checksum in enumerate(own):
                if checksum not in others:  # The item has come, or gone.
                    stale.extend(own_places[4 * index : 4 * index + 4])
        for at in range(0, len(stale), 4):
            for part in _not_yet_sent(stale, at):
                self._paint(items, *part)
        self._sums, self._places = sums, places
        return sums != old

    def overlay(self, item: "Item") -> None:
        """Add one item that covers its whole rectangle, until the next update."""
        place = item[0], item[1], item[0] + item[2], item[1] + item[3]
        self._overlaid.extend(array("h", place))
        self._paint([item], *place)

    def _paint(self, items: "list[Item]", left: int, top: int, right: int, bottom: int) -> None:
        if left >= right or top >= bottom:
            return
        rows = min(bottom - top, max(_TILE_ROWS, _TILE_PIXELS // (right - left)))
        columns = _TILE_PIXELS // rows
        for y in range(top, bottom, rows):
            height = min(rows, bottom - y)
            in_band = [item for item in items if y - item[3] < item[1] < y + height]
            for x in range(left, right, columns):
                width = min(columns, right - x)
                canvas = framebuf.FrameBuffer(self._tile, width, height, framebuf.RGB565)
                for item in in_band:
                    if x - item[2] < item[0] < x + width:
                        item[4](canvas, item[0] - x, item[1] - y, item[2], item[3], *item[5:])
                self._panel.write(x, y, width, height, self._tile[: 2 * width * height])


def _not_yet_sent(stale: "Places", end: int) -> "list[Rectangle]":
    """The rectangle at `end`, less all those before it."""
    left, top, right, bottom = stale[end : end + 4]
    parts = [(left, top, right, bottom)]
    for at in range(0, end, 4):
        hole_left, hole_top = stale[at], stale[at + 1]
        if hole_top < bottom and hole_left < right and stale[at + 3] > top and stale[at + 2] > left:
            parts = parts and _without(parts, hole_left, hole_top, stale[at + 2], stale[at + 3])
    return parts


def _without(
    parts: "list[Rectangle]", hole_left: int, hole_top: int, hole_right: int, hole_bottom: int
) -> "list[Rectangle]":
    rest = []
    for part in parts:
        left, top, right, bottom = part
        if left >= hole_right or right <= hole_left or top >= hole_bottom or bottom <= hole_top:
            rest.append(part)
            continue
        upper, lower = max(top, hole_top), min(bottom, hole_bottom)
        for piece in (
            (left, top, right, upper),
            (left, lower, right, bottom),
            (left, upper, hole_left, lower),
            (hole_right, upper, right, lower),
        ):
            if piece[0] < piece[2] and piece[1] < piece[3]:
                rest.append(piece)
    return rest
