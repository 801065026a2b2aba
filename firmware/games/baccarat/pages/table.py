"""The Table menu: pages to read, and the house rules."""

from micropython import const

from firmware.games.baccarat.rules import EZ, NO_COMMISSION, STANDARD
from firmware.games.baccarat.table import BET, Table
from firmware.ui.menus import choose, next_choice

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from firmware.shell.context import Context
    from firmware.ui.menus import Entry

_PACES = {
    "step": "You turn every card.",
    "auto": "A hand plays itself.",
    "squeeze": "Your cards come face down. Hold Squeeze to peel each.",
}
_VARIANTS = {
    STANDARD: ("standard", "Banker pays 0.95."),
    EZ: ("EZ", "Banker pays 1, but a Dragon 7 pushes."),
    NO_COMMISSION: ("no commission", "Banker pays 1, but half on a 6."),
}


async def show(context: "Context") -> "bool | str":
    table: Table = context.scratch["table"]
    settings = context.settings

    def cycle(name: str, *choices: object) -> None:
        settings[name] = next_choice(settings[name], choices)
        if not (table.shoe.position or table.is_open()):
            table.use_shoe(table.shoe, settings)
        context.save(table.to_save())

    def new_shoe() -> bool:
        if table.is_open():
            return False
        if table.shoe.position and table.shoe.left():
            context.scratch["old_shoe"] = table.shoe.to_save(), table.to_save()
        table.shoe.discard()
        table.notice = ""
        if table.state != BET:
            table.new_bet()
        return True

    def entries() -> "list[Entry]":
        pace, (variant, how_it_pays) = settings["pace"], _VARIANTS[settings["variant"]]
        later = "" if table.is_between_shoes() else " From the next shoe."
        shuffle_note = "Finish the hand first." if table.is_open() else "This clears the roads."
        return [
            ("Help", "", "How baccarat is played.", "pages.help"),
            ("Odds", "", "For the cards that you have not seen.", "pages.odds"),
            ("History", "", "Your hands and your bankroll.", "pages.history"),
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
            ("Records", "", "Your best, and this sitting.", "pages.records"),
        ]

    return await choose(context, "Table", entries)
