"""What each bet paid, for a hand with side bets."""

from firmware.games.baccarat import road_view
from firmware.games.baccarat.hand_screen import ink_for
from firmware.games.baccarat.names import bet_name
from firmware.games.baccarat.rules import BANKER, PLAYER
from firmware.money import signed
from firmware.ui.screen import RIGHT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.games.baccarat.table import Table
    from firmware.ui.screen import Screen

_LIST_COLUMNS = 22  # Room for "Dragon Bonus P +15,000".


def list_gains(screen: "Screen", table: "Table", y: int) -> None:
    """From `y` down. A long list has the road beside it, or on a narrow panel shrinks it."""
    layout, gains = screen.layout, table.gains
    width, small, gap = layout.width, layout.small, layout.gap
    road_x, road_y = 0, road_view.rows(layout)[1]
    list_width = _LIST_COLUMNS * small.width + 2 * gap
    if y + len(gains) * small.height <= road_y or width - list_width < width // 4:
        list_width = width
        road_y = max(road_y, y + len(gains) * small.height)
    else:
        road_x = list_width
    for bet in sorted(gains, key=lambda bet: (bet not in (PLAYER, BANKER), bet)):
        screen.text(gap, y, list_width, bet_name(bet), small)
        figure = signed(gains[bet]) if gains[bet] else "push"
        screen.text(0, y, list_width - gap, figure, small, ink_for(gains[bet]), RIGHT)
        y += small.height
    road_view.strip(screen, table.road, road_x, road_y, width - road_x)
