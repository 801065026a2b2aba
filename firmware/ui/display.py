"""Sends the panel only what changed, each pixel once, through one small buffer."""

import binascii
import struct

import framebuf
from micropython import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any, TypeAlias

    from firmware.drivers.panel import Panel
    from firmware.ui.screen import Item

    Rectangle: TypeAlias = tuple[int, int, int, int]  # Left, top, right, bottom.

_TILE_PIXELS = const(640)
_TILE_ROWS = const(32)  # At least. Thin strips would read each glyph from flash many times over.
_USUAL_ITEMS = const(48)  # With more, the table of their places grows.
_PLACE = const("hhhh")  # An item's x, y, width and height.
_PLACE_BYTES = const(8)
_SMALL_INT = const(0x3FFFFFFF)  # The most that a board holds without allocating.


class Display:
    """It remembers only a checksum and a place for each item, which is a sixth of the item."""

    def __init__(self, panel: "Panel", width: int, height: int) -> None:
        self._panel = panel
        self._width = width
        self._height = height
        self._tile = memoryview(bytearray(2 * _TILE_PIXELS))
        self._sums: list[int] = []
        self._places = bytearray(_PLACE_BYTES * _USUAL_ITEMS)
        self._is_whole = False
        self._overlays: list[Item] = []

    def update(self, items: "list[Item]") -> bool:
        """Returns whether they differ from the last. The first must cover the whole panel."""
        old = self._sums if self._is_whole else []
        self._is_whole = False  # If drawing fails, the next update redraws it all.
        sums = [0] * len(items)  # A list that grew would need a gap of up to twice this size.
        sent: list[Rectangle] = []
        for index, item in enumerate(items):
            checksum = sums[index] = binascii.crc32(b"%r" % (item,)) & _SMALL_INT
            if checksum not in old:
                self._repaint(items, item, sent)
        for index, checksum in enumerate(old):
            if checksum not in sums:
                self._repaint(
                    items, struct.unpack_from(_PLACE, self._places, _PLACE_BYTES * index), sent
                )
        while self._overlays:
            self._repaint(items, self._overlays.pop(), sent)

        if len(self._places) < _PLACE_BYTES * len(items):
            self._places = bytearray(_PLACE_BYTES * len(items))
        for index, item in enumerate(items):
            struct.pack_into(
                _PLACE, self._places, _PLACE_BYTES * index, item[0], item[1], item[2], item[3]
            )
        has_changed = sums != old
        self._sums[:] = sums  # The same list throughout, so that it keeps its place in the heap.
        self._is_whole = True
        return has_changed

    def overlay(self, item: "Item") -> None:
        """Add one item that covers its whole rectangle, until the next update."""
        self._overlays.append(item)
        self._paint([item], item[0], item[1], item[0] + item[2], item[1] + item[3])

    def _repaint(self, items: "list[Item]", place: "Any", sent: "list[Rectangle]") -> None:
        """Paint what has not been sent yet of a place, which starts with its x, y and size."""
        x, y = place[0], place[1]
        right, bottom = min(x + place[2], self._width), min(y + place[3], self._height)
        whole = max(x, 0), max(y, 0), right, bottom
        parts = _without(whole, sent)
        for part in parts:
            self._paint(items, *part)
        if parts:
            sent.append(whole)

    def _paint(self, items: "list[Item]", left: int, top: int, right: int, bottom: int) -> None:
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


def _without(whole: "Rectangle", holes: "list[Rectangle]") -> "list[Rectangle]":
    """Cut the holes out of a rectangle. Returns what is left, as rectangles."""
    parts = [whole] if whole[0] < whole[2] and whole[1] < whole[3] else []
    for hole_left, hole_top, hole_right, hole_bottom in holes:
        if whole[1] >= hole_bottom or whole[3] <= hole_top:
            continue  # Most holes are nowhere near.
        uncut, parts = parts, []
        for part in uncut:
            left, top, right, bottom = part
            if left >= hole_right or right <= hole_left or top >= hole_bottom or bottom <= hole_top:
                parts.append(part)
                continue
            upper, lower = max(top, hole_top), min(bottom, hole_bottom)
            if top < upper:
                parts.append((left, top, right, upper))
            if lower < bottom:
                parts.append((left, lower, right, bottom))
            if left < hole_left:
                parts.append((left, upper, hole_left, lower))
            if hole_right < right:
                parts.append((hole_right, upper, right, lower))
    return parts
