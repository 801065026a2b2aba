"""The Device menu."""

from firmware.modules import Borrowed
from firmware.ui.menus import choose

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.shell.shell import Shell
    from firmware.ui.menus import Entry


async def show(shell: "Shell") -> bool:
    context, saves = shell.context, shell.saves

    async def show_status() -> None:
        with Borrowed():
            from firmware.shell import status

            await status.show(shell)

    def toggle_sound() -> None:
        saves.put("mute", not saves.get("mute"))
        saves.commit()
        context.sound((880, 80))

    async def show_test_card() -> None:
        with Borrowed():
            from firmware.shell import test_card

            await test_card.show(shell)

    async def turn_off() -> bool:
        await context.turn_off()
        return True

    def entries() -> "list[Entry]":
        sound = "muted" if saves.get("mute") else "on"
        return [
            ("Status", "", "Wi-Fi, cards, memory and the last error.", show_status),
            ("Sound", sound, "Mute the buzzer, if there is one.", toggle_sound),
            ("Test card", "", "Check the panel and the buttons.", show_test_card),
            ("Turn off", "", "Any button turns it on again.", turn_off),
        ]

    return await choose(context, "Device", entries)
