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
    extra: Entry = "How to play", "", "The game, in words and pictures", "pages.help"
    if context.scratch.get("old_shoe"):
        from firmware.games.baccarat.screens import new_shoe

        note = "Return to the cards that you gave up"
        extra = "Take back", "New shoe", note, lambda: new_shoe.take_back(context)
    return [
        ("Bets", "", "Finish the hand first." if context.hand_open else bets_note, "pages.bets"),
        ("Roads", "", "The five scoreboards", "pages.roads"),
        ("Table", "", "Help, odds, history, pace, rules, decks, new shoe, records", "pages.table"),
        extra,
    ]
