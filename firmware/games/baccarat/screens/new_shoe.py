"""A new shoe: the SHUFFLE screen, and taking New shoe back.

New shoe keeps what it gives up in `scratch["old_shoe"]`, until the next hand is dealt.
"""

from micropython import const

from firmware.games.baccarat.screens.bet import burn_card
from firmware.inputs import HOLD_CENTER, RELEASE, TIMEOUT
from firmware.ui import theme
from firmware.ui.screen import MENU, MIDDLE, Screen

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from firmware.games.baccarat.table import Table
    from firmware.shell.context import Context

_SHUFFLE_MS = const(2500)
_GUARD_MS = const(1000)


async def announce(context: "Context", table: "Table") -> None:
    layout, shoe = context.layout, table.shoe
    undo = "Undo" if context.scratch.get("old_shoe") else ""
    screen = Screen(layout, "SHUFFLE", ("Go on", "", ""), (MENU, undo, ""))
    shoe.out = table.cards_out()
    width, y = layout.width, layout.height // 16
    y = screen.paragraph(0, y, width, "NEW SHOE", layout.headline, theme.GOLD, MIDDLE)
    text = f"Shoe {shoe.number}: {shoe.decks()} decks, freshly shuffled"
    y = screen.paragraph(0, y, width, text, layout.body, theme.WHITE, MIDDLE)
    burn_card(screen, max(y + layout.gap, layout.height - 76), shoe.card_at(0))
    while (event := await context.pause(screen, _SHUFFLE_MS)) == RELEASE:
        pass  # Ignore the release of the hold on Double or Half.
    if event == HOLD_CENTER and undo:
        take_back(context)
    elif event == TIMEOUT and table.bets and not table.deals_itself:
        # On BET the same button is Deal. So the label goes first, and a late press does nothing.
        screen.taps, screen.holds = ("", "", ""), (MENU, "", "")
        await context.linger(screen, _GUARD_MS)


def take_back(context: "Context") -> bool:
    """Undo New shoe. It returns True, so that it can be an action that closes the menu."""
    table: Table = context.scratch["table"]
    old_shoe, saved = context.scratch.pop("old_shoe")
    table.shoe.restore(old_shoe)
    table.notice = "The old shoe is back"
    table.use_shoe(table.shoe, saved)  # If it has to take a bet down, it says that instead.
    context.save(table.to_save())
    return True
