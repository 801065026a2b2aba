"""Why Wi-Fi failed, in words for the player."""

from micropython import const

# ESP-IDF's reasons, which `status` passes on. Not every MicroPython has names for them.
_NO_NETWORK = const(201)
_NO_COMPATIBLE_SECURITY = const(210)
_WEAKER_SECURITY = const(211)


def of_attempt(ssid: str, password: str, status: int, linked: bool) -> str:
    """`linked` says that the router let us in. The status is the same as for a wrong password."""
    if linked:
        return f"Wi-Fi gave no address: {ssid} let Punto in, but its DHCP server did not answer."
    if status == _NO_NETWORK:
        return f"Wi-Fi not found: no sign of {ssid}. It must be a 2.4 GHz network."
    if status == _NO_COMPATIBLE_SECURITY and not password:
        return f"Wi-Fi needs a password: {ssid} is not an open network."
    if status in (_NO_COMPATIBLE_SECURITY, _WEAKER_SECURITY):
        return f"Wi-Fi security differs: {ssid} takes no password, or is not WPA2 or WPA3 Personal."
    # A failed handshake has no status of its own: the driver just says that it is still trying.
    return f"Wi-Fi password refused: wrong password for {ssid}, or a weak signal."


def of_driver(error: Exception) -> str:
    """The driver raises OSError, or RuntimeError for a code that has no name."""
    if "Out of Memory" in str(error):
        return "Wi-Fi cannot start: the radio has too little memory."
    return f"Wi-Fi radio failed: its driver says {error}."
