"""The Preset menu."""

from micropython import const

from firmware.ui.menus import choose

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from firmware.shell.context import Context
    from firmware.ui.menus import Entry

_PRESETS = (
    ("Casino", "Six decks and every move, for your credits."),
    ("Classic", "One deck to count. Bets are optional."),
    ("Arcade", "Turn 200 credits into 1,000."),
)


async def show(context: "Context") -> "bool | str":
    def entry(label: str, note: str) -> "Entry":
        def take() -> bool:
            context.settings["preset"] = label.lower()
            context.save()
            return True

        return label, "now" if context.settings["preset"] == label.lower() else "", note, take

    if context.hand_open:
        return False
    return await choose(context, "Preset", lambda: [entry(*preset) for preset in _PRESETS])
