"""The menu: the running game's entries, then Games and Device."""

from firmware.inputs import REFRESH
from firmware.modules import Borrowed
from firmware.shell import library
from firmware.shell.shell import Leave, Shell
from firmware.ui import dialogs

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.cards.shoe import Shoe
    from firmware.shell.context import Context
    from firmware.ui.dialogs import Action, Entry


async def main(shell: Shell, context: "Context", shoe: "Shoe | None") -> "str | None":
    names = ", ".join(_title(name) for name in sorted(library.installed())[:4])
    shared: list[Entry] = [
        ("Games", "", names, lambda: games(shell, context, shell.game_module)),
        ("Device", "", "Status, sound, test card, turn off", lambda: _device(shell, context, shoe)),
    ]
    return await dialogs.menu(context, "Menu", lambda: list(context.menu()) + shared)


async def games(shell: Shell, context: "Context", playing: str) -> "str | None":
    def switch_to(module: str) -> "Action":
        def switch() -> str:
            if module != playing:
                raise Leave(module)
            return REFRESH

        return switch

    note = "Each game carries on where you left it."
    entries: list[Entry] = [
        (_title(name), "now" * (module == playing), note, switch_to(module))
        for name, module in sorted(library.installed().items())
    ]
    return await dialogs.menu(context, "Games", lambda: entries)


async def _device(shell: Shell, context: "Context", shoe: "Shoe | None") -> "str | None":
    saves = shell.saves

    async def show_status() -> None:
        with Borrowed():
            from firmware.shell import status

            await dialogs.pages(context, "STATUS", "Status", lambda: status.lines(shell, shoe))

    def toggle_sound() -> None:
        saves.put("mute", not saves.get("mute"))
        saves.commit()
        context.sound((880, 80))

    async def show_test_card() -> None:
        with Borrowed():
            from firmware.shell import test_card

            await test_card.show(shell)

    async def turn_off() -> str:
        await context.turn_off()
        return REFRESH

    def entries() -> "list[Entry]":
        return [
            ("Status", "", "Wi-Fi, cards, memory and the last error.", show_status),
            (
                "Sound",
                "muted" if saves.get("mute") else "on",
                "Mute the buzzer, if there is one.",
                toggle_sound,
            ),
            ("Test card", "", "Check the panel and the buttons.", show_test_card),
            ("Turn off", "", "Any button turns it on again.", turn_off),
        ]

    return await dialogs.menu(context, "Device", entries)


def _title(name: str) -> str:
    return name[0].upper() + name[1:].replace("_", " ")
