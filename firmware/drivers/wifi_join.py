"""One attempt to join each known network in turn."""

import asyncio

import network
from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.drivers.wifi import Wifi

_ATTEMPT_MS = const(12_000)
_CHECK_MS = const(200)


async def join_any(wifi: "Wifi") -> str:
    """Returns "" once connected, or else the most telling reason why not."""
    refusal = ""
    try:
        radio = wifi.radio = network.WLAN(network.STA_IF)
        radio.active(True)
        if radio.isconnected():  # A link outlives a soft reset, and a lost one can come back.
            for ssid, _ in wifi.networks:
                if ssid == radio.config("ssid"):
                    wifi.ssid = ssid
                    return ""
        for ssid, password in wifi.networks:
            radio.disconnect()  # A second connect() raises while the driver is still retrying.
            radio.connect(ssid, password)
            # The status can be left over from an earlier attempt, so only the deadline ends this.
            for _ in range(_ATTEMPT_MS // _CHECK_MS):
                await asyncio.sleep_ms(_CHECK_MS)
                if radio.isconnected():
                    wifi.ssid = ssid
                    return ""
            if radio.status() != network.STAT_NO_AP_FOUND:
                refusal = f"Wi-Fi password refused: wrong password for {ssid}, or a weak signal."
        radio.disconnect()
    except (OSError, RuntimeError):  # RuntimeError is for a code that has no name.
        return "Wi-Fi cannot start: the radio has too little memory."
    return refusal or f"Wi-Fi not found: no sign of {ssid}. It must be a 2.4 GHz network."
