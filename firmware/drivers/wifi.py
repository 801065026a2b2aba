"""Keeps the radio connected, in the background, to the first known network that answers."""

import asyncio

import network
from micropython import const

from firmware.modules import Borrowed, load
from firmware.troubles import WIFI, Troubles

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Awaitable, Callable

_JOIN_MS = const(12_000)  # For each network.
_SLOW_ADDRESS_MS = const(30_000)  # For one that has let us in, and has yet to give an address.
# A link with the wrong password breaks within a few seconds, so one that lasts has the right one.
_ACCEPTED_MS = const(8000)
_CHECK_JOIN_MS = const(200)
_CHECK_LINK_MS = const(2000)
_CHECK_IDLE_LINK_MS = const(120_000)
_FIRST_PAUSE_MS = const(2000)
_LONGEST_PAUSE_MS = const(60_000)
_FAILURES = const("firmware.drivers.wifi_failures")  # Its words would take heap all through a game.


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
    return _explain("of_attempt", ssid, password, radio.status(), linked_ms >= _ACCEPTED_MS)


def _explain(function: str, *facts: object) -> str:
    """Call a function of `wifi_failures`. A game's screens may have left no room to load it."""
    try:
        with Borrowed():
            trouble: str = getattr(load(_FAILURES), function)(*facts)
        return trouble
    except MemoryError:
        return "Wi-Fi failed: Punto will try again."


class Wifi:
    def __init__(
        self,
        networks: "list[tuple[str, str]]",
        troubles: Troubles,
        start_task: "Callable[[Awaitable[None]], asyncio.Task[None]]",
        in_use: asyncio.Event,
        tx_power: "int | None",
    ) -> None:
        """`in_use` is set while somebody is playing. `tx_power` is a limit in dBm, if any."""
        self.networks = networks
        self.ssid = ""
        self.is_allowed = True  # While this is false, `start` does nothing.
        self.connected = asyncio.Event()
        self._troubles = troubles
        self._start_task = start_task
        self._in_use = in_use
        self._tx_power = tx_power
        self._radio: network.WLAN | None = None
        self._task: asyncio.Task[None] | None = None

    def start(self) -> None:
        if self.networks and self.is_allowed and not self._task:
            self._task = self._start_task(self._stay_connected())

    def stop(self) -> None:
        self.connected.clear()
        if self._task:
            self._task.cancel()
        if self._radio:
            self._radio.active(False)
        self._task = self._radio = None

    def has_link(self) -> bool:
        """Asks the radio. `connected` learns of a lost link only at the next check."""
        return bool(self._radio and self._radio.isconnected())

    async def join_once(self) -> str:
        """Returns "" once a network is joined, or else the trouble."""
        try:
            return await self._join_any()
        except (OSError, RuntimeError) as error:
            return _explain("of_driver", error)

    async def _stay_connected(self) -> None:
        pause_ms = _FIRST_PAUSE_MS
        while True:
            trouble = await self.join_once()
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
        if self._tx_power:
            radio.config(txpower=self._tx_power)
        # A link outlives a soft reset, and the driver can bring a lost one back by itself.
        if radio.isconnected():
            self.ssid = radio.config("ssid")
            if any(ssid == self.ssid for ssid, _ in self.networks):
                return ""
        best = ""
        for ssid, password in self.networks:
            trouble = await join(radio, ssid, password)
            if not trouble:
                self.ssid = ssid
                return ""
            # A network that answered says more than one that is out of range.
            if not best or best.startswith("Wi-Fi not found"):
                best = trouble
        radio.disconnect()
        return best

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
