"""Scorecard's loop: show the roads, wait for a hand's winner, and save."""

from micropython import const

from firmware.games.baccarat.pages.roads import show_results
from firmware.games.baccarat.rules import BANKER, PLAYER, TIE
from firmware.games.scorecard import screens
from firmware.games.scorecard.sheet import Sheet, from_journal
from firmware.inputs import BOTTOM, CENTER, HOLD_BOTTOM, HOLD_CENTER, TOP
from firmware.ui import tunes

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from firmware.shell.context import Context
    from firmware.ui.screen import Screen

_WINNERS = {CENTER: PLAYER, BOTTOM: BANKER, TOP: TIE, "p": PLAYER, "b": BANKER, "t": TIE}


async def play(context: "Context") -> None:
    sheet = sheet_of(context)

    def view() -> "Screen":
        return screens.draw(context.layout, sheet)

    while True:
        event, before = await context.ask(view), sheet.results
        if event in _WINNERS:
            sheet.add(_WINNERS[event])
        elif event == HOLD_BOTTOM:  # Player's pair, then Banker's, then both, then neither.
            sheet.mark_pairs((sheet.pairs() + 1) % 4)
        elif event in screens.PAIR_TARGETS:
            sheet.mark_pairs(sheet.pairs() ^ screens.PAIR_TARGETS[event])
        elif event == HOLD_CENTER:
            await show_results(context, sheet.results)
        if sheet.results != before:
            context.scratch["old_sheet"] = None  # It is too late now to take New shoe back.
            context.save(sheet.to_save())
            context.sound(tunes.CHIP)


def bookmark(context: "Context") -> object:
    """The save holds everything."""
    return []


def sheet_of(context: "Context") -> Sheet:
    """The shoe that is being scored."""
    if "sheet" not in context.scratch:
        if saved := context.load():
            context.scratch["sheet"] = Sheet(saved["shoe"], saved["results"])
        else:  # The journal can outlive a damaged save, and its numbers must not be used again.
            context.scratch["sheet"] = Sheet(max(from_journal(context.read_journal()) or [0]) + 1)
    sheet: Sheet = context.scratch["sheet"]
    return sheet
