"""Joins the first known network that answers, and says why if none does."""

import asyncio

import network
from micropython import const

_JOIN_MS = const(12_000)  # For each network.
_SLOW_ADDRESS_MS = const(30_000)  # For one that has let us in, and has yet to give an address.
# A link with the wrong password breaks within a few seconds, so one that lasts has the right one.
_ACCEPTED_MS = const(8000)
_CHECK_JOIN_MS = const(200)

# ESP-IDF's reasons, which `status` passes on. Not every MicroPython has names for them.
_NO_NETWORK = const(201)
_NO_COMPATIBLE_SECURITY = const(210)
_WEAKER_SECURITY = const(211)


async def join(radio: "network.WLAN", ssid: str, password: str) -> str:
    """Returns "" once connected, or else the trouble. The driver's own errors are raised."""
    radio.disconnect()  # A second connect() raises while the driver is still retrying.
    radio.connect(ssid, password)
    # The status can be left over from an earlier attempt, so it never ends this wait.
    waited_ms = linked_ms = 0
    while waited_ms < (_SLOW_ADDRESS_MS if linked_ms >= _ACCEPTED_MS else _JOIN_MS):
        await asyncio.sleep_ms(_CHECK_JOIN_MS)
        if radio.isconnected():
            return ""
        waited_ms += _CHECK_JOIN_MS
        try:
            radio.status("rssi")  # This is the only sign of a link that has no address yet.
            linked_ms += _CHECK_JOIN_MS
        except OSError:
            linked_ms = 0
    return _why_not_joined(ssid, password, radio.status(), linked_ms >= _ACCEPTED_MS)


def limit_power(radio: "network.WLAN", dbm: "int | None") -> None:
    if dbm:
        radio.disconnect()  # The driver takes no setting while it is trying to join a network.
        radio.config(txpower=dbm)


def is_not_found(trouble: str) -> bool:
    return trouble.startswith("Wi-Fi not found")


def _why_not_joined(ssid: str, password: str, status: int, linked: bool) -> str:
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


def driver_trouble(error: Exception) -> str:
    """The driver raises OSError, or RuntimeError for a code that has no name."""
    if "Out of Memory" in str(error):
        return "Wi-Fi cannot start: the radio has too little memory."
    return f"Wi-Fi radio failed: its driver says {error}."


class Wifi:
    def __init__(self, networks: "list[tuple[str, str]]", tx_power: "int | None") -> None:
        """`tx_power` is a limit in dBm, if any."""
        self.networks = networks
        self.ssid = ""
        self.connected = asyncio.Event()
        self._tx_power = tx_power
        self._radio: network.WLAN | None = None

    def has_link(self) -> bool:
        """Asks the radio. `connected` learns of a lost link only at the next check."""
        return bool(self._radio and self._radio.isconnected())

    async def join_once(self) -> str:
        """Returns "" once a network is joined, or else the trouble."""
        try:
            return await self._join_any()
        except (OSError, RuntimeError) as error:
            return driver_trouble(error)

    def switch_off(self) -> None:
        self.connected.clear()
        if self._radio:
            self._radio.active(False)
        self._radio = None

    async def _join_any(self) -> str:
        """Try each network once. Returns "" when one is joined, or else the best reason why not."""
        radio = self._radio = network.WLAN(network.STA_IF)
        radio.active(True)
        # A link outlives a soft reset, and the driver can bring a lost one back by itself.
        if radio.isconnected():
            self.ssid = radio.config("ssid")
            if any(ssid == self.ssid for ssid, _ in self.networks):
                return ""
        limit_power(radio, self._tx_power)
        best = ""
        for ssid, password in self.networks:
            trouble = await join(radio, ssid, password)
            if not trouble:
                self.ssid = ssid
                return ""
            # Prefer the error from a network that answered to "not found".
            if not best or is_not_found(best):
                best = trouble
        radio.disconnect()
        return best
