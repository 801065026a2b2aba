"""The Table menu: pages to read, and the house rules."""

from firmware.games.baccarat import seat
from firmware.games.baccarat.rules import EZ, NO_COMMISSION, STANDARD
from firmware.games.baccarat.staking import with_new_shoe
from firmware.games.baccarat.table import BET, reopen
from firmware.ui.menus import choose

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.shell.context import Context
    from firmware.ui.menus import Entry

_PACES = {
    "step": "You turn every card.",
    "auto": "A hand plays itself.",
    "squeeze": "Hold CENTER to peel the last card.",
}
_VARIANTS = {
    STANDARD: ("standard", "Banker pays 0.95."),
    EZ: ("EZ", "Banker pays 1, but a Dragon 7 pushes."),
    NO_COMMISSION: ("no commission", "Banker pays 1, but half on a 6."),
}


async def show(context: "Context") -> "bool | str":
    table, settings = seat.current(context), context.settings

    def cycle(name: str, *choices: object) -> None:
        nonlocal table
        settings[name] = choices[(choices.index(settings[name]) + 1) % len(choices)]
        if not (table.position or table.is_open()):  # No card is out, so this shoe is still new.
            table = with_new_shoe(table, settings["variant"], settings["tie_pays"])
        seat.save(context, table)

    def new_shoe() -> bool:
        if not table.is_open():
            table.shoe.discard()
            seat.keep(context, table if table.state == BET else reopen(table))
        return not table.is_open()

    def entries() -> "list[Entry]":
        pace, (variant, how_it_pays) = settings["pace"], _VARIANTS[settings["variant"]]
        later = " From the next shoe." if table.position or table.is_open() else ""
        shuffle_note = "Finish the hand first." if table.is_open() else "This clears the roads."
        return [
            ("Help", "", "How baccarat is played.", "help_page"),
            ("Odds", "", "For the cards that you have not seen.", "odds_page"),
            ("History", "", "Your hands and your bankroll.", "history_page"),
            ("Pace", pace, _PACES[pace], lambda: cycle("pace", "step", "auto", "squeeze")),
            ("New shoe", "", shuffle_note, new_shoe),
            (
                "Rules",
                variant,
                how_it_pays + later,
                lambda: cycle("variant", STANDARD, EZ, NO_COMMISSION),
            ),
            (
                "Decks",
                str(settings["decks"]),
                "Six or eight." + later,
                lambda: cycle("decks", 8, 6),
            ),
            (
                "Tie pays",
                f"{settings['tie_pays']}:1",
                "Eight or nine." + later,
                lambda: cycle("tie_pays", 8, 9),
            ),
        ]

    return await choose(context, "Table", entries)
