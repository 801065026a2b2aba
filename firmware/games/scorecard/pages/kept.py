"""Kept shoes: a list of the latest, each of which opens its roads."""

from micropython import const

from firmware.games.baccarat.pages.roads import show_results
from firmware.games.baccarat.scoreboard import score
from firmware.games.scorecard.game import sheet_of
from firmware.games.scorecard.sheet import Sheet, from_journal
from firmware.ui.menus import choose

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from firmware.shell.context import Context
    from firmware.ui.menus import Entry

_LISTED = const(20)


async def show(context: "Context") -> "bool | str":
    def entry(sheet: Sheet) -> "Entry":
        name, count = f"Shoe {sheet.number}", len(sheet.results)
        hands = f"{count} hands" if count > 1 else "1 hand"
        return name, hands, score(sheet.results), lambda: show_results(context, sheet.results)

    sheets, latest = from_journal(context.read_journal(_LISTED)), sheet_of(context).number
    entries = [entry(sheets[number]) for number in sorted(sheets, reverse=True) if number != latest]
    others = latest - 1 - len(entries)
    is_whole_journal = sum(1 for _ in context.read_journal(_LISTED)) < _LISTED
    if others > 0 and is_whole_journal:
        entries.append(("Lost shoes", others, "The flash was full, or damaged.", ""))
    elif others > 0:
        entries.append(("Earlier shoes", others, "Read them with punto history.", ""))
    return await choose(context, "Kept shoes", lambda: entries)
