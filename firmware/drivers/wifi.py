"""Keeps the radio connected, in the background, to the first known network that answers."""

import asyncio

import network
from micropython import const

from firmware.troubles import WIFI, Troubles

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Awaitable, Callable

_JOIN_MS = const(12_000)  # For each network.
_CHECK_JOIN_MS = const(200)
_CHECK_LINK_MS = const(2000)
_CHECK_IDLE_LINK_MS = const(120_000)
_FIRST_PAUSE_MS = const(2000)
_LONGEST_PAUSE_MS = const(60_000)


class Wifi:
    def __init__(
        self,
        networks: "list[tuple[str, str]]",
        troubles: Troubles,
        start_task: "Callable[[Awaitable[None]], asyncio.Task[None]]",
        in_use: asyncio.Event,
    ) -> None:
        """`in_use` is set while somebody is playing."""
        self.networks = networks
        self.ssid = ""
        self.connected = asyncio.Event()
        self._troubles = troubles
        self._start_task = start_task
        self._in_use = in_use
        self._radio: network.WLAN | None = None
        self._task: asyncio.Task[None] | None = None

    def start(self) -> None:
        if self.networks:
            self._task = self._start_task(self._stay_connected())

    def stop(self) -> None:
        self.connected.clear()
        if self._task:
            self._task.cancel()
        if self._radio:
            self._radio.active(False)

    def has_link(self) -> bool:
        """Asks the radio. `connected` learns of a lost link only at the next check."""
        return bool(self._radio and self._radio.isconnected())

    async def _stay_connected(self) -> None:
        pause_ms = _FIRST_PAUSE_MS
        while True:
            try:
                trouble = await self._join_any()
            except (OSError, RuntimeError):  # RuntimeError is for an error code with no name.
                trouble = "Wi-Fi cannot start: the radio has too little memory."
            self._troubles.report(WIFI, trouble)
            if not trouble:
                self.connected.set()
                await self._until_link_is_lost()
                self.connected.clear()
                self._troubles.report(WIFI, f"Wi-Fi lost: {self.ssid} is out of reach.")
                pause_ms = _FIRST_PAUSE_MS
            await asyncio.sleep_ms(pause_ms)
            pause_ms = min(2 * pause_ms, _LONGEST_PAUSE_MS)

    async def _join_any(self) -> str:
        """Try each network once. Returns "" when one is joined, or else the best reason why not."""
        radio = self._radio = network.WLAN(network.STA_IF)
        radio.active(True)
        # A link outlives a soft reset, and the driver can bring a lost one back by itself.
        if radio.isconnected():
            self.ssid = radio.config("ssid")
            if any(ssid == self.ssid for ssid, _ in self.networks):
                return ""
        refusal = ""
        for ssid, password in self.networks:
            radio.disconnect()  # A second connect() raises while the driver is still retrying.
            radio.connect(ssid, password)
            # The status can be left over from an earlier attempt, so it never ends this wait.
            for _ in range(_JOIN_MS // _CHECK_JOIN_MS):
                await asyncio.sleep_ms(_CHECK_JOIN_MS)
                if radio.isconnected():
                    self.ssid = ssid
                    return ""
            if radio.status() != network.STAT_NO_AP_FOUND:
                refusal = f"Wi-Fi password refused: wrong password for {ssid}, or a weak signal."
        radio.disconnect()
        return refusal or f"Wi-Fi not found: no sign of {ssid}. It must be a 2.4 GHz network."

    async def _until_link_is_lost(self) -> None:
        """The radio does not say when that happens. While nobody plays, it is asked less often."""
        while self.has_link():
            if self._in_use.is_set():
                await asyncio.sleep_ms(_CHECK_LINK_MS)
                continue
            try:
                await asyncio.wait_for_ms(self._in_use.wait(), _CHECK_IDLE_LINK_MS)
            except asyncio.TimeoutError:
                pass
