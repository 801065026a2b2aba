"""The drill's part of the menu."""

from firmware.games.drill.drill import PAYOUT_LEVEL
from firmware.games.drill.game import drill_of
from firmware.ui.menus import next_choice

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.shell.context import Context
    from firmware.ui.menus import Entry

_LEVELS = {
    1: ("1: cards", "Naturals, third cards and the winner."),
    PAYOUT_LEVEL: ("2: payouts", "From the next hand, also what a Banker bet pays."),
}


def entries(context: "Context") -> "list[Entry]":
    settings = drill_of(context).settings

    def cycle(name: str, *choices: object) -> None:
        settings[name] = next_choice(settings[name], choices)
        context.save()

    level, note = _LEVELS[settings["level"]]
    totals = "shown" if settings["totals"] else "hidden"
    return [
        ("Accuracy", "", "For each line of Banker's table", "pages.accuracy"),
        ("Level", level, note, lambda: cycle("level", 1, PAYOUT_LEVEL)),
        ("Totals", totals, "A dealer adds up the cards.", lambda: cycle("totals", False, True)),
        ("Help", "", "The drawing rules", "pages.help"),
        ("Reset scores", "", "Accuracy and streaks", "pages.reset"),
    ]
