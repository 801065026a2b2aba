"""Baccarat's part of the menu: Bets, Roads and Table. Each page loads only when it is opened."""

from firmware.games.baccarat.rules import EZ, NO_COMMISSION, STANDARD
from firmware.games.baccarat.table import REPLAY, reopen
from firmware.inputs import REFRESH
from firmware.modules import Borrowed
from firmware.ui import dialogs

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.games.baccarat.game import Session
    from firmware.ui.dialogs import Entry

_PACES = {
    "step": "You turn every card.",
    "auto": "A hand plays itself.",
    "squeeze": "Hold CENTER to peel the last card.",
}
_VARIANTS = {
    STANDARD: ("standard", "Banker pays 0.95."),
    EZ: ("EZ", "No commission, but a Dragon 7 pushes."),
    NO_COMMISSION: ("no-comm.", "No commission, but Banker 6 pays half."),
}
_HAND_OPEN = "Finish the hand first."


def entries(session: "Session") -> "list[Entry]":
    async def bets() -> "str | None":
        if session.table.is_open():
            return None
        with Borrowed():
            from firmware.games.baccarat import bets_menu

            return await bets_menu.show(session)

    async def roads() -> None:
        with Borrowed():
            from firmware.games.baccarat import roads_page

            await roads_page.show(session.context, session.table.results)

    bets_note = (
        _HAND_OPEN if session.table.is_open() else "Chip, Tie, side bets, clear bets, free hand"
    )
    table_note = "Help, odds, history, pace, rules, decks, new shoe"
    return [
        ("Bets", "", bets_note, bets),
        ("Roads", "", "The five scoreboards", roads),
        (
            "Table",
            "",
            table_note,
            lambda: dialogs.menu(session.context, "Table", lambda: _table(session)),
        ),
    ]


def _table(session: "Session") -> "list[Entry]":
    context, table, settings = session.context, session.table, session.context.settings

    async def show_help() -> None:
        with Borrowed():
            from firmware.games.baccarat import help_text

            await dialogs.pages(context, "HELP", "Help", lambda: help_text.paragraphs(table))

    async def show_odds() -> None:
        with Borrowed():
            from firmware.games.baccarat import odds_page

            await odds_page.show(context, table)

    async def show_history() -> None:
        with Borrowed():
            from firmware.games.baccarat import history_page

            await history_page.show(context, session.totals)

    def cycle(name: str, *choices: object) -> None:
        settings[name] = choices[(choices.index(settings[name]) + 1) % len(choices)]
        session.save()

    def new_shoe() -> "str | None":
        if table.is_open():
            return None
        table.shoe.discard()
        if table.state == REPLAY:
            session.table = reopen(table)
        return REFRESH

    variant, how_it_pays = _VARIANTS[settings["variant"]]
    later = " From the next shoe." if table.position or table.is_open() else ""
    return [
        ("Help", "", "How baccarat is played.", show_help),
        ("Odds", "", "For the cards that you have not seen.", show_odds),
        ("History", "", "Your hands and your bankroll.", show_history),
        (
            "Pace",
            settings["pace"],
            _PACES[settings["pace"]],
            lambda: cycle("pace", "step", "auto", "squeeze"),
        ),
        (
            "New shoe",
            "",
            _HAND_OPEN if table.is_open() else "Shuffle now. The roads are cleared.",
            new_shoe,
        ),
        (
            "Rules",
            variant,
            how_it_pays + later,
            lambda: cycle("variant", STANDARD, EZ, NO_COMMISSION),
        ),
        ("Decks", str(settings["decks"]), "Six or eight." + later, lambda: cycle("decks", 8, 6)),
        (
            "Tie pays",
            f"{settings['tie_pays']}:1",
            "Eight or nine." + later,
            lambda: cycle("tie_pays", 8, 9),
        ),
    ]
