"""BET: the spots with their chips, the road, and the chip that a press adds."""

from firmware.money import amount
from firmware.ui import chips, theme
from firmware.ui.screen import MENU, MIDDLE, Screen

from . import felt, road, rules

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.shell.context import Context

    from .table import Table

_SPOTS = rules.DRAGON, rules.TIE, rules.TIGER
_HEIGHT_FOR_A_TALLY = 100


def draw(context: "Context", table: "Table") -> Screen:
    layout = context.layout
    taps = "Deal" if table.bets else "", "Dragon", "Tiger"
    screen = Screen(layout, "BET", taps, (MENU, "Tie", "Clear" if table.bets else ""))
    screen.caption = f"Hand {len(table.results) + 1}"
    screen.credits = context.bankroll - table.staked()

    y = road.top_of(layout) - layout.gap // 2
    if layout.height >= _HEIGHT_FOR_A_TALLY:
        y -= layout.caption.height
        wins = [f"{rules.NAMES[spot]} {table.results.count(spot)}" for spot in _SPOTS]
        screen.text(0, y, layout.width, " · ".join(wins), layout.caption, theme.MUTED, MIDDLE)
    for spot in _SPOTS:  # As regions, so that a chip on one spot does not build the others again.
        screen.region(_draw_bet, spot, y - layout.gap // 2, table.bets.get(spot, 0))

    x = layout.width - chips.chip_size(layout, True)
    screen.region(road.draw, x - layout.gap, table.results)
    screen.region(_draw_chip, x, context.settings["chip"])
    return screen


def _draw_bet(screen: Screen, spot: str, height: int, stake: int) -> None:
    layout = screen.layout
    x, width = felt.place_of(layout, spot)
    y = felt.draw_spot(screen, spot, height, stake > 0)
    room = height - y - layout.gap
    if stake:
        felt.draw_stake(screen, x, y, width, room, stake)
    else:
        odds = str(rules.PAYS[spot]) + (":1" if layout.size == 160 else " to 1")
        screen.text(x, y, width, odds, layout.body, theme.MUTED, MIDDLE, room)


def _draw_chip(screen: Screen, x: int, chip: int) -> None:
    """Beside the road, under the word "Chip" where that fits."""
    layout = screen.layout
    size, y = chips.chip_size(layout, True), road.top_of(layout)
    spare = layout.height - y - size
    if spare >= layout.caption.height:
        y += (spare - layout.caption.height) // 2
        y = screen.paragraph(x, y, size, "Chip", layout.caption, theme.MUTED, MIDDLE)
    else:
        y += spare // 2
    chips.stack(screen, x, y, chip, True)
    screen.words.append(amount(chip))
