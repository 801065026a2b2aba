"""The battery's charge, and Battery saver. It is loaded only if there is a gauge or a setting."""

import asyncio
import time

from micropython import const

from firmware.inputs import IDLE
from firmware.troubles import SERVICE, WIFI
from firmware.ui import theme

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from firmware.drivers.gauge_setup import Gauge
    from firmware.shell.device import Device
    from firmware.ui.screen import Screen

_CHECK_MS = const(5000)
_CHECK_WHILE_SAVING_MS = const(1000)  # A player may be waiting for the radio.
_MINUTE_MS = const(60_000)
_MINUTES_DIM = const(9)  # The panel dims after the first of the ten.
_RETRY_MS = const(600_000)
_LOW_PERCENT = const(15)


class Power:
    def __init__(self, device: "Device", gauge: "Gauge | None") -> None:
        self.gauge = gauge
        self.percent: int | None = None
        self.is_saving = False
        self._device = device
        self._worked_at = time.ticks_ms()  # When the network was last seen without a trouble.
        self.update()
        device.tasks.start(self._run())

    def update(self) -> None:
        """Read the gauge and the setting, and switch the radio to suit."""
        device = self._device
        try:
            percent, is_draining = self.gauge() if self.gauge else (None, False)
        except OSError:
            percent, is_draining = None, False
        if percent != self.percent:
            self.percent = percent
            device.troubles.on_change()
        setting = device.saves.get("saver", "auto")
        self.is_saving = setting == "on" or (setting == "auto" and is_draining)
        if not device.config["is_lean"]:
            device.wifi.is_allowed = not self.is_saving or self._needs_radio()
        if not device.wifi.is_allowed:
            device.wifi.stop()
        elif device.console.panel.brightness:
            device.wifi.start()

    def draw(self, screen: "Screen") -> int:
        """A small upright battery, at the right end of the header. Returns its x."""
        layout, percent = screen.layout, self.percent or 0
        width, height = layout.header // 2 - 1, layout.header - 5
        x = layout.panel_size[0] - layout.gap - width
        used = (height - 2) * (100 - percent) // 100
        colour = theme.ALERT if percent <= _LOW_PERCENT else theme.MUTED
        screen.box(x + 2, 2, width - 4, 1, colour)
        screen.box(x, 3, width, height, colour)
        screen.box(x + 1, 4, width - 2, used, theme.DARK)
        screen.words.append(f"Battery {percent}%")
        return x

    def _needs_radio(self) -> bool:
        """After a failure it rests, or it would search all day for a network that is not there."""
        troubles = self._device.troubles
        if troubles.current[WIFI] or troubles.current[SERVICE]:
            if 0 <= time.ticks_diff(time.ticks_ms(), self._worked_at) < _RETRY_MS:
                return False
            troubles.report(WIFI, "")
            troubles.report(SERVICE, "")
        self._worked_at = time.ticks_ms()
        return self._device.supply.is_short()

    async def _run(self) -> None:
        console = self._device.console
        minutes_dim = 0
        while not self._device.tasks.errors:
            self.update()
            if console.in_use.is_set():
                minutes_dim = 0
                await asyncio.sleep_ms(_CHECK_WHILE_SAVING_MS if self.is_saving else _CHECK_MS)
                continue
            if self.is_saving and minutes_dim >= _MINUTES_DIM and console.panel.brightness:
                console.buttons.put(IDLE)
            try:
                await asyncio.wait_for_ms(console.in_use.wait(), _MINUTE_MS)
            except asyncio.TimeoutError:
                minutes_dim += 1
