"""The squeeze: the coup's last card comes face down, and holding CENTER peels it open."""

from firmware.games.baccarat.hand_screen import card_place, open_hand
from firmware.inputs import HOLD_CENTER, TIMEOUT, TOP
from firmware.ui import widgets
from firmware.ui.screen import MENU, Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.games.baccarat.table import Table
    from firmware.shell.context import Context
    from firmware.ui.screen import Layout

_STEPS = 10
_STEP_MS = 160


async def last_card(context: "Context", table: "Table") -> None:
    """Returns when the card is open: peeled all the way, let go, or turned with TOP."""
    event = ""
    while event not in (TOP, HOLD_CENTER):
        event = await context.ask(_screen(context.layout, table, 0))
    if event == HOLD_CENTER:
        for peeled in range(1, _STEPS):
            if await context.pause(_screen(context.layout, table, peeled), _STEP_MS) != TIMEOUT:
                return


def _screen(layout: "Layout", table: "Table", peeled: int) -> Screen:
    coup = table.coup()
    screen = open_hand(layout, table, coup.size() - 1)
    screen.taps, screen.holds = ("Turn over", "", ""), (MENU, "Squeeze", "")
    side = 0 if len(coup.player) > len(coup.banker) else 1
    hand = coup.banker if side else coup.player
    x, y, width, height = card_place(layout, side, len(hand) - 1)
    if peeled:  # From the bottom, so the suit shows before the rank.
        widgets.playing_card(screen, x, y, width, height, hand[-1])
    else:
        screen.name = "SQUEEZE"
    widgets.playing_card(screen, x, y, width, height - height * peeled // _STEPS, None)
    return screen
