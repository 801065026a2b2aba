"""The Device menu."""

from micropython import const

from firmware.shell.console import BRIGHTNESSES
from firmware.ui.menus import choose, next_choice

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from firmware.shell.context import Context
    from firmware.shell.device import Device
    from firmware.ui.menus import Entry


async def show(context: "Context") -> "bool | str":
    saves = context.device.saves

    def toggle_sound() -> None:
        saves.put("mute", not saves.get("mute"))
        saves.commit()
        context.sound((880, 80))

    how = "A touch" if context.layout.has_touch else "Any button"
    about = "Wi-Fi, cards, memory" if context.device.host.is_chip else "The cards"

    def entries() -> "list[Entry]":
        sound = "muted" if saves.get("mute") else "on"
        listed: list[Entry] = [
            ("Status", "", about + " and the last error.", "firmware.shell.pages.status"),
            ("Sound", sound, "Mute the buzzer, if there is one.", toggle_sound),
            ("Test card", "", "Check the panel and the buttons.", "firmware.shell.pages.test_card"),
            ("Turn off", "", how + " turns it on again.", "firmware.shell.pages.off"),
        ]
        if context.device.console.panel.backlight:
            listed.insert(2, _brightness_entry(context.device))
        if context.device.host.is_chip:
            listed.append(_saver_entry(context.device))
            note = "Choose a network from your phone."
            listed.append(("Set up Wi-Fi", "", note, "firmware.shell.pages.wifi_setup"))
        return listed

    return await choose(context, "Device", entries)


def _brightness_entry(device: "Device") -> "Entry":
    console = device.console

    def change() -> None:
        console.brightness = next_choice(console.brightness, BRIGHTNESSES)
        device.saves.put("brightness", console.brightness)
        device.saves.commit()

    return "Brightness", f"{console.brightness}%", "Choose to step through the levels.", change


def _saver_entry(device: "Device") -> "Entry":
    """With no gauge, a board never knows that it is on its battery, so "auto" is just "off"."""
    choices = ("auto", "on", "off") if device.power.gauge else ("off", "on")
    setting = device.saves.get("saver")
    if setting not in choices:
        setting = choices[0]

    def change() -> None:
        device.saves.put("saver", next_choice(setting, choices))
        device.saves.commit()
        device.power.update()

    note = "Turns off after ten idle minutes, and rests the radio."
    if setting == "auto":
        note = "On battery, turns off after ten idle minutes."
    return "Battery saver", setting, note, change
