"""The Status page."""

import gc

from firmware import VERSION

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.cards.shoe import Shoe
    from firmware.shell.shell import Shell


def lines(shell: "Shell", shoe: "Shoe | None") -> "list[str]":
    """Anything that is wrong comes first, so that it is on the first page."""
    troubles = [text for text in shell.troubles.current if text]
    text = ["#" + trouble for trouble in troubles]
    text.append("Wi-Fi: " + _wifi(shell))
    if shoe:
        text.append("Cards: " + ("online" if shoe.api else "offline"))
        text.append("Deck id: " + (shoe.deck_id or shell.supply.stock(shoe.decks())[0] or "none"))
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
