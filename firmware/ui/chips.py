"""Chips in their casino colours: a stack, and a tray to pick from. Money is in hundredths."""

from micropython import const

from firmware.inputs import CHIP
from firmware.money import CHIPS, amount
from firmware.ui import catalog, theme

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Sequence

    from firmware.ui.screen import Layout, Screen

_TALLEST_STACK = const(5)


def chip_size(layout: "Layout", is_large: bool = False) -> int:
    return layout.atlas.find(catalog.CHIPS + len(CHIPS) if is_large else catalog.CHIPS)[0]


def stack(screen: "Screen", x: int, y: int, stake: int, is_large: bool = False) -> None:
    """The fewest chips that make up `stake`, so a chip's own value gives that chip alone.

    The lowest is at x, y, and up to four more rise 2 pixels each. The caller writes the amount.
    """
    first = catalog.CHIPS + len(CHIPS) if is_large else catalog.CHIPS
    sprites: list[int] = []
    for kind in range(len(CHIPS) - 1, -1, -1):
        count, stake = divmod(stake, CHIPS[kind])
        sprites += [first + kind] * min(count, _TALLEST_STACK - len(sprites))
    for sprite in reversed(sprites):
        screen.sprite(x, y, sprite)
        y -= 2


def tray(
    screen: "Screen", bottom: int, values: "Sequence[int]", chosen: int, is_touchable: bool = False
) -> int:
    """Up to six chips across the body, standing on `bottom`. The one worth `chosen` is raised on
    a gold tab. Returns the y of its top."""
    layout = screen.layout
    is_large = layout.width >= 6 * (chip_size(layout, True) + 3)
    size, gap = chip_size(layout, is_large), layout.gap
    height = size + 4 * gap + 4
    y, step = bottom - height, (layout.width - 4) // len(values)
    screen.panel(0, y, layout.width, height, theme.DARK, border=theme.GOLD)
    x = (layout.width - step * len(values) + step - size) // 2
    for value in values:
        if value == chosen:
            screen.panel(x - 1, y + gap, size + 2, height - 2 * gap, theme.GOLD, size)
        stack(screen, x, y + gap + 1 if value == chosen else y + 2 * gap + 3, value, is_large)
        screen.words.append(amount(value))
        if is_touchable:
            name = "Chip " + amount(value)
            screen.target(x - (step - size) // 2, y, step, height, name, CHIP + str(value))
        x += step
    return y
