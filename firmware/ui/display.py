"""Sends the panel only what changed, each pixel once, through one small buffer."""

from framebuf import RGB565, FrameBuffer
from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import TypeAlias

    from firmware.drivers.panel import Panel
    from firmware.ui.screen import Item

    Rectangle: TypeAlias = tuple[int, int, int, int]  # Left, top, right, bottom.

_STRIP_PIXELS = const(960)


class Display:
    def __init__(self, panel: "Panel", width: int, height: int) -> None:
        self._panel = panel
        self._width = width
        self._height = height
        self._strip = memoryview(bytearray(2 * _STRIP_PIXELS))
        self._shown: list[Item] = []

    def update(self, items: "list[Item]") -> bool:
        """Returns whether anything changed. The first item must cover the whole panel."""
        old, self._shown = self._shown, items
        if items == old:
            return False
        self._shown = []  # If drawing fails, the next update redraws it all.
        changed = [item for item in items if item not in old]
        changed += [item for item in old if item not in items]
        changed.sort(key=_minus_area)  # Largest first, as those swallow most of the others.
        done: list[Item] = []
        for item in changed:
            x, y, width, height = item[:4]
            parts = [
                (max(x, 0), max(y, 0), min(x + width, self._width), min(y + height, self._height))
            ]
            for other in done:
                parts = parts and _without(parts, other)
            for part in parts:
                self._paint(items, *part)
            if parts:
                done.append(item)
        self._shown = items
        return True

    def overlay(self, item: "Item") -> None:
        """Add one item that covers its whole rectangle, until the next update."""
        self._shown = self._shown + [item]
        self._paint([item], item[0], item[1], item[0] + item[2], item[1] + item[3])

    def _paint(self, items: "list[Item]", left: int, top: int, right: int, bottom: int) -> None:
        if left >= right:
            return
        width = right - left
        inside = [
            item
            for item in items
            if item[1] < bottom and item[0] < right
            if item[1] + item[3] > top and item[0] + item[2] > left
        ]
        rows = _STRIP_PIXELS // width
        canvas = FrameBuffer(self._strip, width, rows, RGB565)
        for y in range(top, bottom, rows):
            height = min(rows, bottom - y)
            for item in inside:
                if y - item[3] < item[1] < y + height:
                    item[4](canvas, item[0] - left, item[1] - y, item[2], item[3], *item[5:])
            self._panel.write(left, y, width, height, self._strip[: 2 * width * height])


def _minus_area(item: "Item") -> int:
    return int(-item[2] * item[3])


def _without(parts: "list[Rectangle]", hole: "Item") -> "list[Rectangle]":
    hole_left, hole_top = hole[0], hole[1]
    hole_right, hole_bottom = hole_left + hole[2], hole_top + hole[3]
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
