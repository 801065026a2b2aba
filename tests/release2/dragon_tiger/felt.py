"""What both screens draw: the three spots, side by side."""

from firmware.money import amount
from firmware.ui import chips, pieces, theme
from firmware.ui.screen import MIDDLE

from . import rules

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.ui.screen import Layout, Screen

_COLOURS = {rules.DRAGON: theme.RED, rules.TIE: theme.GREEN, rules.TIGER: theme.BLUE}
# For each size of panel: the width of Tie's spot, the space between spots, and a spot's margin.
_MEASURES = {160: (22, 1, 1), 240: (36, 2, 2), 320: (52, 4, 4)}


def place_of(layout: "Layout", spot: str) -> "tuple[int, int]":
    """Its x and its width."""
    tie, space, _ = _MEASURES[layout.size]
    side = (layout.width - tie) // 2 - space
    if spot == rules.TIE:
        return side + space, tie
    return (0 if spot == rules.DRAGON else layout.width - side), side


def draw_spot(screen: "Screen", spot: str, height: int, is_lit: bool) -> int:
    """Returns the y below its name."""
    x, width = place_of(screen.layout, spot)
    margin = _MEASURES[screen.layout.size][2]
    pieces.outline(screen, x, 0, width, height, is_lit)
    name = rules.NAMES[spot].upper()
    return pieces.tag(screen, x + margin, margin, width - 2 * margin, name, "", _COLOURS[spot])


def draw_stake(screen: "Screen", x: int, y: int, width: int, height: int, stake: int) -> None:
    """The amount, under its chips if this rectangle has room for them."""
    layout = screen.layout
    is_large = min(width - 4, height - layout.strong.height - 8) >= chips.chip_size(layout, True)
    size = chips.chip_size(layout, is_large)
    if height >= size + layout.strong.height:
        spare = height - size - layout.strong.height
        y += min(spare, spare // 2 + 3)  # A stack rises from here, so it starts a little low.
        chips.stack(screen, x + (width - size) // 2, y, stake, is_large)
        y += size
    screen.text(x + 1, y, width - 2, amount(stake), layout.strong, theme.GOLD, MIDDLE)
