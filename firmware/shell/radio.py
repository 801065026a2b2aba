"""With PSRAM, or in a browser: the radio stays on beside the game, to feed the supply of shoes."""

import asyncio
import time

from micropython import const

from firmware.cards.stock import Stock
from firmware.cards.supply import Supply
from firmware.drivers.wifi import Wifi
from firmware.troubles import SERVICE, WIFI

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from firmware.shell.device import Device

_CHECK_LINK_MS = const(2000)
_CHECK_IDLE_LINK_MS = const(120_000)
_FIRST_PAUSE_MS = const(2000)
_LONGEST_PAUSE_MS = const(60_000)
_REST_MS = const(600_000)


class Radio:
    def __init__(self, device: "Device") -> None:
        config = device.config
        self._device = device
        self._wifi = Wifi(device.networks, config["tx_power"])
        self._task: asyncio.Task[None] | None = None
        self._has_been_switched = False
        self._worked_at = time.ticks_ms()  # When the network was last seen without a trouble.
        stock = Stock(config["api"], device.saves)
        self.supply = Supply(lambda: device.host.client(config), stock, self._wifi, device.troubles)

    def is_on(self) -> bool:
        return self._task is not None

    def switch(self, is_on: bool) -> None:
        if is_on and self._device.networks:
            self._task = self._task or self._device.tasks.start(self._stay_connected())
        elif self._task:
            self._task.cancel()
            self._task = None
            self._wifi.switch_off()
        elif not self._has_been_switched:
            from firmware.drivers import chip

            chip.switch_radio_off()  # It may have been on before a change of game.
        self._has_been_switched = True

    def is_needed(self) -> bool:
        """For Battery saver. After a failure it rests, or it would search for a network all day."""
        troubles = self._device.troubles
        if troubles.current[WIFI] or troubles.current[SERVICE]:
            if 0 <= time.ticks_diff(time.ticks_ms(), self._worked_at) < _REST_MS:
                return False
            troubles.report(WIFI, "")
            troubles.report(SERVICE, "")
        self._worked_at = time.ticks_ms()
        return self.supply.is_short()

    async def _stay_connected(self) -> None:
        wifi, troubles = self._wifi, self._device.troubles
        pause_ms = _FIRST_PAUSE_MS
        while True:
            trouble = await wifi.join_once()
            troubles.report(WIFI, trouble)
            if not trouble:
                wifi.connected.set()
                await self._until_link_is_lost()
                wifi.connected.clear()
                troubles.report(WIFI, f"Wi-Fi lost: {wifi.ssid} is out of reach.")
                pause_ms = _FIRST_PAUSE_MS
            await asyncio.sleep_ms(pause_ms)
            pause_ms = min(2 * pause_ms, _LONGEST_PAUSE_MS)

    async def _until_link_is_lost(self) -> None:
        """The radio does not say when that happens. While nobody plays, it is asked less often."""
        in_use = self._device.console.in_use
        while self._wifi.has_link():
            if in_use.is_set():
                await asyncio.sleep_ms(_CHECK_LINK_MS)
                continue
            try:
                await asyncio.wait_for_ms(in_use.wait(), _CHECK_IDLE_LINK_MS)
            except asyncio.TimeoutError:
                pass
