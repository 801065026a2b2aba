"""The Status page."""

import gc

from micropython import const

from firmware import VERSION
from firmware.cards.stock import Stock
from firmware.troubles import WIFI
from firmware.ui.pages import browse

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from firmware.shell.context import Context
    from firmware.shell.device import Device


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
    if device.host.is_chip:
        if device.troubles.current[WIFI] or not device.networks:
            text.append("To add a network, choose Set up Wi-Fi under Device.")
        text.append("Wi-Fi: " + _wifi(device))
    if shoe := context.shoe_in_play:
        text.append("Cards: " + ("online" if shoe.api else "offline"))
        stock = Stock(device.config["api"], device.saves)
        deck_id = shoe.deck_id or stock.deck_id(shoe.decks()) or "none"
        text.append("Deck id: " + str(deck_id)[:12])  # A save can hold anything.
        text.append(f"Cards left: {shoe.inside()}")
    if device.power.percent is not None:
        text.append(f"Battery: {device.power.percent}%")
    gc.collect()
    if device.host.is_chip and gc.mem_free():  # CPython has no heap to measure.
        text.append(f"Free memory: {gc.mem_free() // 1024} KB")
    text.append("Version: " + VERSION)
    if not troubles:
        text.append("Last error: " + (device.troubles.last or "none"))
    return text


def _wifi(device: "Device") -> str:
    if not device.networks:
        return "not set up"
    if not (device.supply and device.radio and device.radio.is_on()):
        return "off until needed"
    wifi = device.supply.wifi
    return wifi.ssid if wifi.connected.is_set() else "connecting"
