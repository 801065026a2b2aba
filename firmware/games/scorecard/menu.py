"""Scorecard's part of the menu."""

from firmware.games.baccarat.pages.roads import show_results
from firmware.games.baccarat.roads import BANKER_PAIR, PLAYER_PAIR
from firmware.games.scorecard.game import sheet_of
from firmware.games.scorecard.sheet import Sheet, from_journal
from firmware.ui.pages import browse

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.shell.context import Context
    from firmware.ui.menus import Entry

_NO_HAND = "This shoe has no hand yet."
_NOT_KEPT = "The flash would not take this shoe, so it is still on the scorecard."


def entries(context: "Context") -> "list[Entry]":
    sheet = sheet_of(context)
    hand = len(sheet.results)

    def undo() -> bool:
        sheet.undo()
        context.save(sheet.to_save())
        return True

    def pair(label: str, flag: int) -> "Entry":
        def toggle() -> None:
            sheet.mark_pairs(sheet.pairs() ^ flag)
            context.save(sheet.to_save())

        note = f"In hand {hand}, the latest." if hand else _NO_HAND
        return label, "yes" if sheet.pairs() & flag else "no", note, toggle

    note = f"Keep shoe {sheet.number}, and clear the roads." if hand else _NO_HAND
    new_shoe: Entry = "New shoe", "", note, lambda: _new_shoe(context, sheet)
    if old := context.scratch.get("old_sheet"):
        note = f"Go on with shoe {old.number}."
        new_shoe = "Take back", "New shoe", note, lambda: _change_sheet(context, old, None)
    return [
        ("Undo", "", f"Remove hand {hand}: {sheet.winner().upper()}" if hand else _NO_HAND, undo),
        ("Roads", "", "The five scoreboards", lambda: show_results(context, sheet.results)),
        pair("Player pair", PLAYER_PAIR),
        pair("Banker pair", BANKER_PAIR),
        new_shoe,
        ("Kept shoes", "", "The roads of earlier shoes", "pages.kept"),
        ("Help", "", "How to keep score", "pages.help"),
    ]


async def _new_shoe(context: "Context", sheet: Sheet) -> bool:
    """The roads are cleared only once the shoe has been read back from the journal."""
    if not sheet.results:
        return True
    context.journal(sheet.to_line())
    kept = from_journal(context.read_journal(1)).get(sheet.number)
    if kept and kept.results == sheet.results:
        return _change_sheet(context, Sheet(sheet.number + 1), sheet)
    await browse(context, "NOTICE", "Not kept", lambda: [_NOT_KEPT])
    return True


def _change_sheet(context: "Context", sheet: Sheet, old: "Sheet | None") -> bool:
    context.scratch["sheet"], context.scratch["old_sheet"] = sheet, old
    context.save(sheet.to_save())
    return True
