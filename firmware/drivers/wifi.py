"""Keeps the radio connected, in the background, to the first known network that answers."""

import asyncio

import network
from micropython import const

from firmware.troubles import WIFI, Troubles

_ATTEMPT_MS = const(12_000)
_CHECK_ATTEMPT_MS = const(200)
_CHECK_LINK_MS = const(2000)
_FIRST_PAUSE_MS = const(2000)
_LONGEST_PAUSE_MS = const(60_000)


class Wifi:
    def __init__(self, networks: "list[tuple[str, str]]", troubles: Troubles) -> None:
        self.networks = networks
        self.ssid = ""
        self.connected = asyncio.Event()
        self._troubles = troubles
        self._radio: network.WLAN | None = None
        self._task: asyncio.Task[None] | None = None
        self._wanted = asyncio.Event()
        self.start()

    def start(self) -> None:
        if self.networks:
            self._wanted.set()

    def stop(self) -> None:
        self._wanted.clear()
        self.connected.clear()
        if self._task:
            self._task.cancel()
        if self._radio:
            self._radio.active(False)

    async def run(self) -> None:
        while True:
            await self._wanted.wait()
            self._task = asyncio.create_task(self._stay_connected())
            try:
                await self._task
            except asyncio.CancelledError:
                self._task = None

    async def _stay_connected(self) -> None:
        pause_ms = _FIRST_PAUSE_MS
        while True:
            try:
                radio = self._radio = network.WLAN(network.STA_IF)
                radio.active(True)
                trouble = await self._join_any(radio)
            except (OSError, RuntimeError):  # Which of the two depends on the release.
                trouble = "Wi-Fi cannot start: the radio has too little memory."
            self._troubles.report(WIFI, trouble)
            if not trouble:
                self.connected.set()
                while radio.isconnected():
                    await asyncio.sleep_ms(_CHECK_LINK_MS)
                self.connected.clear()
                self._troubles.report(WIFI, f"Wi-Fi lost: {self.ssid} is out of reach.")
                pause_ms = _FIRST_PAUSE_MS
            await asyncio.sleep_ms(pause_ms)
            pause_ms = min(2 * pause_ms, _LONGEST_PAUSE_MS)

    async def _join_any(self, radio: network.WLAN) -> str:
        """Returns "" once connected, or else the most telling reason why not."""
        refusal = ""
        for ssid, password in self.networks:
            radio.disconnect()  # A second connect() raises while the driver is still retrying.
            radio.connect(ssid, password)
            # The status can be left over from an earlier attempt, so only the deadline ends this.
            for _ in range(_ATTEMPT_MS // _CHECK_ATTEMPT_MS):
                await asyncio.sleep_ms(_CHECK_ATTEMPT_MS)
                if radio.isconnected():
                    self.ssid = ssid
                    return ""
            if radio.status() != network.STAT_NO_AP_FOUND:
                refusal = f"Wi-Fi password refused: wrong password for {ssid}, or a weak signal."
        radio.disconnect()
        return refusal or f"Wi-Fi not found: no sign of {ssid}. It must be a 2.4 GHz network."
