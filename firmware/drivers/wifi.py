"""Keeps the radio connected, in the background, to the first known network that answers."""

import asyncio

from micropython import const

from firmware.modules import Borrowed
from firmware.troubles import WIFI, Troubles

TYPE_CHECKING = False
if TYPE_CHECKING:
    import network

_CHECK_LINK_MS = const(2000)
_FIRST_PAUSE_MS = const(2000)
_LONGEST_PAUSE_MS = const(60_000)


class Wifi:
    has_thread = False  # Whether a blocking call, such as a name look-up, is under way on one.

    def __init__(self, networks: "list[tuple[str, str]]", troubles: Troubles) -> None:
        self.networks = networks
        self.ssid = ""
        self.connected = asyncio.Event()
        self._troubles = troubles
        self.radio: network.WLAN | None = None
        self._task: asyncio.Task[None] | None = None

    def start(self) -> None:
        if self.networks:
            self._task = asyncio.create_task(self._stay_connected())

    def stop(self) -> None:
        self.connected.clear()
        if self._task:
            self._task.cancel()
        if self.radio:
            self.radio.active(False)

    async def _stay_connected(self) -> None:
        pause_ms = _FIRST_PAUSE_MS
        while True:
            with Borrowed() as loan:
                from firmware.drivers import wifi_join

                loan.detach()
                trouble = await wifi_join.join_any(self)
            self._troubles.report(WIFI, trouble)
            if not trouble:
                self.connected.set()
                while self.radio and self.radio.isconnected():
                    await asyncio.sleep_ms(_CHECK_LINK_MS)
                self.connected.clear()
                self._troubles.report(WIFI, f"Wi-Fi lost: {self.ssid} is out of reach.")
                pause_ms = _FIRST_PAUSE_MS
            await asyncio.sleep_ms(pause_ms)
            pause_ms = min(2 * pause_ms, _LONGEST_PAUSE_MS)
