"""What spares the battery: its gauge, and Battery saver."""

import asyncio

from micropython import const

from firmware.inputs import IDLE

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from firmware.drivers.gauge_setup import Gauge
    from firmware.shell.device import Device

_CHECK_MS = const(5000)
_CHECK_WHILE_SAVING_MS = const(1000)  # A player may be waiting for the radio.
_MINUTE_MS = const(60_000)
_MINUTES_DIM = const(9)  # The panel dims after the first of the ten.


class Power:
    def __init__(self, device: "Device") -> None:
        self.gauge: Gauge | None = None
        self.percent: int | None = None
        self.is_saving = False
        self.can_sleep = device.host.is_chip
        self._device = device
        self._watch_task: asyncio.Task[None] | None = None

    def start(self) -> None:
        battery, pins = self._device.config["battery"], self._device.config["pins"]
        # config.json may have put the gauge's pins to another use.
        is_wired = battery and not any(pin in battery.values() for pin in pins.values())
        if is_wired and self._device.host.is_chip:
            from firmware.drivers.gauge_setup import start_gauge

            try:
                self.gauge = start_gauge(battery)
            except OSError:
                self.can_sleep = False  # This IP5306 would cut the power of a sleeping chip.
        self.update()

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
        setting = device.saves.get("saver", "auto") if device.host.is_chip else "off"
        self.is_saving = setting == "on" or (setting == "auto" and is_draining)
        if (self.gauge or self.is_saving) and not self._watch_task:
            self._watch_task = device.tasks.start(self._watch())
        if device.radio and device.console.name != "OFF":
            device.radio.switch(not self.is_saving or device.radio.is_needed())

    async def _watch(self) -> None:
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
