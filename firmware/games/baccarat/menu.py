"""Baccarat's part of the menu."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.shell.context import Context
    from firmware.ui.menus import Entry


def entries(context: "Context") -> "list[Entry]":
    if "table" not in context.scratch:  # The first shoe has not come yet.
        return []
    bets_note = "Chip, Tie, side bets, clear bets, free hand, double, half"
    # No label here may contain "Help" or "shoe". Scripts reach those words through Table's note.
    extra = "How to play", "", "The game, in words and pictures", "help_page"
    if context.scratch.get("old_shoe"):
        extra = "Take back", "New shoe", "Return to the cards that you gave up", "new_shoe"
    return [
        ("Bets", "", "Finish the hand first." if context.hand_open else bets_note, "bets_menu"),
        ("Roads", "", "The five scoreboards", "roads_page"),
        ("Table", "", "Help, odds, history, pace, rules, decks, new shoe, records", "table_menu"),
        extra,
    ]
