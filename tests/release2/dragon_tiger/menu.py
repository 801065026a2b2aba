"""Dragon Tiger's entries in the menu."""

from firmware.money import amount
from firmware.ui.menus import next_choice

from .table import CHIPS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.shell.context import Context
    from firmware.ui.menus import Entry


def entries(context: "Context") -> "list[Entry]":
    def change_chip() -> None:
        context.settings["chip"] = next_choice(context.settings["chip"], CHIPS)
        context.save()

    def clear() -> bool:
        context.scratch["table"].clear()
        return True

    return [
        ("Chip", amount(context.settings["chip"]), "What each press adds to a bet.", change_chip),
        ("Clear bets", "", "Take your chips off the table.", clear),
        ("Help", "", "The rules, the odds and the road.", "help_page"),
    ]
