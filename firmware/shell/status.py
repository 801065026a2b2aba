"""The Status page."""

import gc

from micropython import const

from firmware import VERSION
from firmware.troubles import WIFI
from firmware.ui.pages import browse

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from firmware.drivers.wifi import Wifi
    from firmware.shell.context import Context


async def show(context: "Context") -> None:
    await browse(context, "STATUS", "Status", lambda: _lines(context))


def _lines(context: "Context") -> "list[str]":
    """Anything that is wrong comes first, so that it is on the first page."""
    device = context.device
    troubles = [text for text in device.troubles.current if text]
    text = []
    for trouble in troubles:
        headline, detail = trouble.split(": ", 1)
        text += ["#" + headline + ":", detail]
    if device.host.has_radio:
        if device.troubles.current[WIFI] or not device.wifi.networks:
            text.append("To add a network, choose Set up Wi-Fi under Device.")
        text.append("Wi-Fi: " + _wifi(device.wifi))
    if shoe := context.shoe_in_play:
        text.append("Cards: " + ("online" if shoe.api else "offline"))
        deck_id = shoe.deck_id or device.supply.stock.deck_id(shoe.decks()) or "none"
        text.append("Deck id: " + str(deck_id)[:12])  # A save can hold anything.
        text.append(f"Cards left: {shoe.inside()}")
    if device.power and device.power.percent is not None:
        text.append(f"Battery: {device.power.percent}%")
    if device.host.has_memory_limit:
        gc.collect()
        free = gc.mem_free()
        text.append("Free memory: " + (f"{free // 1024} KB" if free else "unknown"))
    text.append("Version: " + VERSION)
    if not troubles:
        text.append("Last error: " + (device.troubles.last or "none"))
    return text


def _wifi(wifi: "Wifi") -> str:
    if not wifi.networks:
        return "not set up"
    if not wifi.is_allowed:
        return "off until needed"
    return wifi.ssid if wifi.connected.is_set() else "connecting"
