"""Reset scores, which asks first."""

from micropython import const

from firmware.games.drill.game import drill_of
from firmware.ui.menus import choose

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from firmware.shell.context import Context
    from firmware.ui.menus import Entry


async def show(context: "Context") -> "bool | str":
    drill = drill_of(context)

    def reset() -> bool:
        drill.forget_scores()
        context.save(drill.to_save())
        return True

    entries: list[Entry] = [
        ("No", "", "Keep your scores.", lambda: True),
        ("Yes", "", "Your accuracy and your best streak go back to 0.", reset),
    ]
    return await choose(context, "Reset scores?", lambda: entries)
