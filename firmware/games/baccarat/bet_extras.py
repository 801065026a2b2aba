"""What BET shows in place of the road: the tray of chips, or a welcome."""

from firmware.games.baccarat.rules import PLAYER
from firmware.games.baccarat.stakes import CHIPS
from firmware.money import CREDIT
from firmware.ui import chips, theme
from firmware.ui.screen import MIDDLE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.games.baccarat.table import Table
    from firmware.shell.context import Context
    from firmware.ui.screen import Screen

_WELCOME = ("Bet on Player or Banker", "and Deal. Nearer 9 wins.", "Tens and faces count 0.")


def draw(screen: "Screen", _context: "Context", table: "Table", _x: int, y: int) -> None:
    if table.is_tray_open:
        _tray(screen, y, table)
    else:
        _welcome(screen, y)


def _tray(screen: "Screen", y: int, table: "Table") -> None:
    layout = screen.layout
    top = chips.tray(
        screen, layout.height, [chip * CREDIT for chip in CHIPS], table.chip_for(PLAYER)
    )
    text = f"Chip {table.settings['chip']}: pick a side"
    font = layout.strong if top - y >= layout.strong.height else layout.caption
    screen.text(0, y, layout.width, text, font, theme.GOLD, MIDDLE, top - y)


def _welcome(screen: "Screen", y: int) -> None:
    """For a newcomer, as much as fits from `y` down."""
    layout = screen.layout
    height = layout.height - y
    font = layout.strong if height >= 3 * layout.strong.height else layout.caption
    lines = _WELCOME[: (height - 1) // (font.height - 1)]
    if not lines:
        return
    screen.panel(0, y, layout.width, height, theme.DARK)
    y += (height - len(lines) * (font.height - 1)) // 2 - 1
    colour = theme.GOLD
    for line in lines:
        screen.text(1, y, layout.width - 2, line, font, colour, MIDDLE)
        y, colour = y + font.height - 1, theme.WHITE
