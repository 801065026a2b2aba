"""The Status page."""

import gc

from firmware import VERSION
from firmware.ui.pages import browse

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.shell.context import Context
    from firmware.shell.shell import Shell


async def show(context: "Context") -> None:
    shell = context.shell
    await browse(context, "STATUS", "Status", lambda: _lines(shell))


def _lines(shell: "Shell") -> "list[str]":
    """Anything that is wrong comes first, so that it is on the first page."""
    troubles = [text for text in shell.troubles.current if text]
    text = []
    for trouble in troubles:
        headline, detail = trouble.split(": ", 1)
        text += ["#" + headline + ":", detail]
    text.append("Wi-Fi: " + _wifi(shell))
    if shoe := shell.context.shoe_in_play:
        text.append("Cards: " + ("online" if shoe.api else "offline"))
        deck_id = shoe.deck_id or shell.supply.stock(shoe.decks())[0] or "none"
        text.append("Deck id: " + str(deck_id)[:12])  # A save can hold anything.
        text.append(f"Cards left: {shoe.left()}")
    gc.collect()
    free = gc.mem_free()
    text.append("Free memory: " + (f"{free // 1024} KB" if free else "unknown"))
    text.append("Version: " + VERSION)
    if not troubles:
        text.append("Last error: " + (shell.troubles.last or "none"))
    return text


def _wifi(shell: "Shell") -> str:
    wifi = shell.wifi
    if not wifi.networks:
        return "not set up"
    return wifi.ssid if wifi.connected.is_set() else "connecting"
