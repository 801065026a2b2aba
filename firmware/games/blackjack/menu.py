"""Blackjack's part of the menu. It changes only settings, which the game then reads."""

from micropython import const

from firmware.money import CHIPS, amount
from firmware.ui.menus import next_choice

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from firmware.shell.context import Context
    from firmware.ui.menus import Entry

_LOCKED = "Finish the hand first."


def entries(context: "Context") -> "list[Entry]":
    settings = context.settings

    def change(**changes: object) -> None:
        settings.update(changes)
        context.save()

    def switch(label: str, note: str, is_locked: bool) -> "Entry":
        name = label.lower()
        return (
            label,
            "on" if settings[name] else "off",
            _LOCKED if is_locked else note,
            lambda: None if is_locked else change(**{name: not settings[name]}),
        )

    note = _LOCKED if context.hand_open else "Casino, classic or arcade"
    listed: list[Entry] = [
        ("Preset", settings["preset"], note, "pages.preset"),
        switch("Coach", "Shows the best move and the count.", False),
    ]
    if settings["coach"]:
        note = f"Out of {settings['moves']}. Choose to start again."
        listed.append(
            ("Mistakes", str(settings["mistakes"]), note, lambda: change(moves=0, mistakes=0))
        )
    if settings["preset"] == "casino":
        listed.append(switch("Surrender", "Give up two cards for half the bet.", context.hand_open))
    elif settings["preset"] == "classic":
        listed.append(switch("Betting", "Off, you play for the margin.", context.hand_open))
    listed.append(("Help", "", "How blackjack is played.", "pages.help"))
    if settings["preset"] != "arcade":
        chip, note = settings["chip"], "What one press adds to the bet."
        listed.append(("Chip", amount(chip), note, lambda: change(chip=next_choice(chip, CHIPS))))
    return listed
