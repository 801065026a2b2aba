"""Sends the panel only what changed, each pixel once, through one buffer."""

import framebuf
from micropython import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import TypeAlias

    from firmware.drivers.panel import Panel
    from firmware.ui.screen import Item

    Rectangle: TypeAlias = tuple[int, int, int, int]  # Left, top, right, bottom.

_LEAST_ROWS = const(48)  # Thinner strips would cut through most letters, and draw each one twice.


class Display:
    def __init__(self, panel: "Panel", band: bytearray, width: int, height: int) -> None:
        """`band` is the buffer. The larger it is, the fewer pieces a picture is painted in."""
        self._panel = panel
        self._band = memoryview(band)
        self._width = width
        self._height = height
        self._shown: list[Item] = []
        self._overlays: list[Item] = []

    def update(self, items: "list[Item]") -> bool:
        """Returns whether they differ from the last. The first must cover the whole panel."""
        areas, has_changed = self._compare(items)
        for area in areas:
            self._paint(items, *area)
        self._shown, self._overlays = items[:], []
        return has_changed

    def forget(self) -> None:
        """The next update then paints everything."""
        self._shown.clear()

    def overlay(self, item: "Item") -> None:
        """Add one item that covers its whole rectangle, until the next update."""
        self._overlays.append(item)
        self._paint([item], item[0], item[1], item[0] + item[2], item[1] + item[3])

    def _compare(self, items: "list[Item]") -> "tuple[list[Rectangle], bool]":
        """The areas to paint, and whether any item has come or gone."""
        gone, self._shown = self._shown, []  # If painting fails, the next update redraws it all.
        new = []
        for item in items:
            if item in gone:
                gone.remove(item)
            else:
                new.append(item)
        return _merged(new, gone, self._overlays), bool(new or gone)

    def _paint(self, items: "list[Item]", left: int, top: int, right: int, bottom: int) -> None:
        left, top = max(left, 0), max(top, 0)
        right, bottom = min(right, self._width), min(bottom, self._height)
        if left >= right or top >= bottom:
            return
        pixels = len(self._band) // 2
        rows = min(bottom - top, max(_LEAST_ROWS, pixels // (right - left)))
        columns = pixels // rows
        for y in range(top, bottom, rows):
            height = min(rows, bottom - y)
            in_rows = [item for item in items if y - item[3] < item[1] < y + height]
            for x in range(left, right, columns):
                width = min(columns, right - x)
                canvas = framebuf.FrameBuffer(self._band, width, height, framebuf.RGB565)
                for item in in_rows:
                    if x - item[2] < item[0] < x + width:
                        item[4](canvas, item[0] - x, item[1] - y, item[2], item[3], *item[5:])
                self._panel.write(x, y, width, height, self._band[: 2 * width * height])


def _merged(*lists: "list[Item]") -> "list[Rectangle]":
    """Rectangles that cover the items. Any two that would overlap become one."""
    areas: list[Rectangle] = []
    for item in (item for items in lists for item in items):
        left, top = item[0], item[1]
        right, bottom = left + item[2], top + item[3]
        index = len(areas)
        while index:
            index -= 1
            area = areas[index]
            if top < area[3] and area[1] < bottom and left < area[2] and area[0] < right:
                left, top = min(left, area[0]), min(top, area[1])
                right, bottom = max(right, area[2]), max(bottom, area[3])
                del areas[index]
                index = len(areas)  # Having grown, it may reach one that it missed before.
        areas.append((left, top, right, bottom))
    return areas
