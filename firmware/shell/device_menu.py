"""The Device menu."""

from firmware.ui.menus import choose

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.shell.context import Context
    from firmware.ui.menus import Entry


async def show(context: "Context") -> "bool | str":
    saves = context.device.saves

    def toggle_sound() -> None:
        saves.put("mute", not saves.get("mute"))
        saves.commit()
        context.sound((880, 80))

    async def turn_off() -> bool:
        await context.turn_off()
        return True

    about = "Wi-Fi, cards, memory" if context.device.host.has_radio else "The cards"

    def entries() -> "list[Entry]":
        sound = "muted" if saves.get("mute") else "on"
        listed: list[Entry] = [
            ("Status", "", about + " and the last error.", "firmware.shell.status"),
            ("Sound", sound, "Mute the buzzer, if there is one.", toggle_sound),
            ("Test card", "", "Check the panel and the buttons.", "firmware.shell.test_card"),
            ("Turn off", "", "Any button turns it on again.", turn_off),
        ]
        if context.device.host.has_radio:
            note = "Choose a network from your phone."
            listed.append(("Set up Wi-Fi", "", note, "firmware.shell.wifi_setup"))
        return listed

    return await choose(context, "Device", entries)
