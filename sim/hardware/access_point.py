"""The ESP32's own access point, as MicroPython's `network.WLAN(AP_IF)` presents it."""

from sim.hardware.clock import Clock

OPEN, WPA2 = 0, 3
FOLLOW_MS = 1500  # How long a phone takes to find the access point on its new channel.


class AccessPoint:
    def __init__(self, clock: Clock, faults: set[str]) -> None:
        self._clock = clock
        self._faults = faults
        self.links = 0  # Counts the times that phones were thrown off, so that a socket can tell.
        self.reset()

    def reset(self) -> None:
        self.is_active = False
        self.ssid = "ESP_5A1B2C"
        self.key = ""
        self.security = OPEN
        self.channel = 1
        self.address = "192.168.4.1"
        self._in_reach_at = 0

    def active(self, is_on: bool | None = None) -> bool:
        if is_on is not None and is_on != self.is_active:
            self.is_active = is_on
            self.links += 1
        return self.is_active

    def config(
        self,
        *,
        ssid: str | None = None,
        key: str | None = None,
        security: int | None = None,
        channel: int | None = None,
    ) -> None:
        """A key alone does not choose the security, so it leaves the network open."""
        if not self.is_active:
            raise OSError("Wifi Invalid Mode")
        key = self.key if key is None else key
        security = self.security if security is None else security
        if security != OPEN and len(key) < 8:
            raise OSError("Wifi Invalid Password")
        self.ssid = ssid or self.ssid
        self.channel = channel or self.channel
        self.key, self.security = key, security

    def ifconfig(self, addresses: list[str]) -> None:
        self.address, _mask, _gateway, _dns = addresses

    def follow_station(self, channel: int) -> None:
        """There is one radio, so the access point goes wherever the station does."""
        if self.is_active and channel != self.channel:
            self.channel = channel
            self._in_reach_at = self._clock.now + FOLLOW_MS
            if "phone-drops" in self._faults:
                self.links += 1

    def is_in_reach(self) -> bool:
        return self.is_active and self._clock.now >= self._in_reach_at
