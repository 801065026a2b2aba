"""What every part of a round shares: the table, its save and its picture."""

from firmware.games.blackjack.card_row import card_row
from firmware.games.blackjack.table import CASINO, CLASSIC, RESULT, Table
from firmware.money import signed
from firmware.ui import widgets
from firmware.ui.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import TypeAlias

    from firmware.shell.context import Context
    from firmware.ui.screen import Labels

    Rectangle: TypeAlias = tuple[int, int, int, int]
    # Draws what goes beside a row of cards, and says where they go. Row 0 is the dealer's.
    Furnish: TypeAlias = Callable[[Screen, Table, int, list[int]], Rectangle]

# Wishes that are not moves. The first three are console keys.
VIEW = "v"
INFO = "i"
EXIT = "e"
MORE = "more"
TYPING = "typing"


class Seat:
    def __init__(self, context: "Context", table: Table, furnish: "Furnish") -> None:
        self.context = context
        self.table = table
        self.furnish = furnish
        self.remark = ""  # One line for the next screen.
        self.coaching = ("", "")  # Two more, if the coach is on.

    def save(self) -> None:
        context, table = self.context, self.table
        context.hand_open = table.is_open()
        if table.rules.name == CASINO:
            context.bankroll = table.purse
        tables = context.load({})  # Each preset has its own.
        tables[table.rules.name] = dict(table.__dict__, rules=None)
        context.save(tables)

    def screen(self, name: str, taps: "Labels") -> Screen:
        table = self.table
        screen = Screen(self.context.layout, name, taps)
        if table.rules.name == CLASSIC:
            won = table.purse + sum(table.stakes) * table.is_open()
            screen.title = "Classic " + signed(won) if won else "Classic"
        elif table.rules.name != CASINO:
            screen.title = "Arcade"
        return screen

    def table_screen(self, name: str, taps: "Labels", up: int = 1, dealt: int = 99) -> Screen:
        """The dealer's first `up` cards, and `dealt` of the player's. Three lines stay free."""
        screen, table = self.screen(name, taps), self.table
        rows = [table.dealer[:up]] + [hand[:dealt] for hand in table.hands]
        for row, cards in enumerate(rows):
            place = self.furnish(screen, table, row, cards)
            has_hole = not row and up == 1 and dealt > 1 and table.rules.hole_card
            card_row(screen, place, cards, has_hole)
            screen.words += map(widgets.card_name, cards)
        return screen

    def view_value(self) -> None:
        table = self.table
        if table.is_open() or table.phase == RESULT:
            self.remark = "Hand value: " + table.reading(table.hands[table.turn])
        else:
            self.remark = "No cards to value yet"
