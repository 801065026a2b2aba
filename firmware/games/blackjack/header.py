"""The header of every blackjack screen. Only the casino's shows the shared credits."""

from micropython import const

from firmware.games.blackjack.presets import ARCADE, CLASSIC
from firmware.money import signed
from firmware.ui.screen import Screen

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from firmware.games.blackjack.table import Table
    from firmware.ui.screen import Labels, Layout


def blank(layout: "Layout", table: "Table", name: str, taps: "Labels") -> Screen:
    """A screen with nothing in its body yet."""
    screen = Screen(layout, name, taps)
    screen.title = title(table, table.worth())
    if layout.size > 160:
        screen.caption = "Blackjack"
    return screen


def title(table: "Table", purse: int) -> str:
    if table.rules.name == CLASSIC:
        return "Classic " + signed(purse) if purse else "Classic"
    return "Arcade" if table.rules.name == ARCADE else ""
