"""The ESP32's Wi-Fi radio, and its station as MicroPython's `network.WLAN(STA_IF)` presents it."""

from dataclasses import dataclass

from sim.hardware.access_point import OPEN, WPA2, AccessPoint
from sim.hardware.air import Air, Network
from sim.hardware.clock import Clock
from sim.hardware.memory import Memory

FAULTS = {
    "wifi-off": "The access point is down, or out of range",
    "wifi-password": "The access point refuses the password",
    "wifi-security": "The access point has a kind of security that the board lacks",
    "wifi-slow-dhcp": "The router takes 20 seconds to give the board an address",
    "wifi-no-dhcp": "The router lets the board in, but gives it no address",
    "wifi-memory": "The radio has too little memory to start",
    "wifi-driver": "The radio's driver fails with an error that has no name",
    "wifi-aerial": "As on some small ESP32-C3 boards, joining needs a tx_power of 8 or less",
    "wifi-unset": "From the next boot, the simulator adds no network to the config",
    "phone-drops": "In Wi-Fi set-up, the phone drops off when the board changes channel",
}
IDLE, CONNECTING, GOT_IP = 1000, 1001, 1010
# ESP-IDF's reasons for a failure. While the driver retries, `status` hides all but these four.
NO_AP_FOUND, WRONG_PASSWORD, NO_COMPATIBLE_SECURITY, WEAKER_SECURITY = 201, 202, 210, 211
_HANDSHAKE_TIMEOUT = 15  # This is how a wrong WPA2 password usually shows.
SCAN_MS = 2000
_JOIN_MS = 900
_SLOW_DHCP_MS = 20_000
_POOR_AERIALS_DBM = 8.5
_BSSID = bytes(6)


@dataclass
class _Attempt:
    started: int
    ssid: str
    password: str


class Radio:
    def __init__(self, clock: Clock, faults: set[str]) -> None:
        self.memory = Memory(faults)
        self._clock = clock
        self._faults = faults
        self.air = Air(faults)
        self.access_point = AccessPoint(clock, faults)
        self.links = 0  # Counts connections, so that a socket can tell that its own has gone.
        self._attempt: _Attempt | None = None
        self._network: Network | None = None  # The one that has let the station in.
        self.reset()

    def reset(self) -> None:
        self.is_active = self.memory.has_radio_started = False
        self._tx_power: float = 20
        self._last_failure = 0  # Only a connection clears this; a new attempt does not.
        self._leave()
        self.access_point.reset()

    def create(self) -> None:
        if "wifi-memory" in self._faults:
            raise OSError("WiFi Out of Memory")
        self.memory.start_radio()

    def active(self, is_on: bool | None = None) -> bool:
        if is_on and "wifi-driver" in self._faults:
            raise RuntimeError("Wifi Unknown Error 0x3014")
        if is_on is not None:
            self.is_active = is_on
            if not is_on:
                self._leave()
        return self.is_active

    def connect(self, ssid: str, password: str) -> None:
        self._must_be_active()
        if self._is_trying():
            raise OSError("Wifi Internal Error")
        self._attempt = _Attempt(self._clock.now, ssid, password)

    def disconnect(self) -> None:
        self._must_be_active()
        self._leave()

    def isconnected(self) -> bool:
        self._catch_up()
        return self._has_address

    def config(self, name: str = "", *, txpower: float | None = None) -> str | None:
        if txpower is not None:
            self._must_be_active()
            if self._is_trying():
                raise OSError("Wifi Internal State Error")
            self._tx_power = txpower
            return None
        if name != "ssid":
            raise ValueError("unknown config param")
        return self._attempt.ssid if self._attempt else ""

    def status(self, parameter: str | None = None) -> int:
        self._catch_up()
        if parameter == "rssi":
            if not self._network:
                raise OSError("Wifi Not Connected")
            return self._network.dbm
        if self._has_address:
            return GOT_IP
        if self._last_failure not in (0, _HANDSHAKE_TIMEOUT):
            return self._last_failure
        return CONNECTING if self._attempt else IDLE

    def scan(self) -> list[tuple[bytes, bytes, int, int, int, bool]]:
        """It blocks. While the station is trying to join, it finds nothing and does not say why."""
        if not self.is_active:
            raise OSError("STA must be active")
        if self._is_trying():
            return []
        self._clock.advance(SCAN_MS)
        return [
            (each.shown, _BSSID, each.channel, each.dbm, WPA2 if each.password else OPEN, False)
            for each in self.air.in_range()
        ]

    def _leave(self) -> None:
        self._attempt = self._network = None
        self._has_address = False

    def _is_trying(self) -> bool:
        return bool(self._attempt) and not self.isconnected()

    def _catch_up(self) -> None:
        """The driver retries for ever, so a lost link comes back by itself."""
        attempt, now = self._attempt, self._clock.now
        if not attempt:
            return
        network = self.air.answering(attempt.ssid, attempt.password)
        failure = self._failure(network, attempt.password)
        if self._network and failure:
            self._network, self._has_address = None, False
            attempt.started = now
        elif not self._has_address and now >= attempt.started + _JOIN_MS:
            if network:
                self.access_point.follow_station(network.channel)
            if failure:
                self._last_failure = failure
                return
            self._network = network
            if self._has_dhcp_answered(now - attempt.started):
                self._has_address, self._last_failure = True, 0
                self.links += 1

    def _failure(self, network: Network | None, password: str) -> int:
        """Why the network does not let the station in, or 0 if it does."""
        if not network:
            return NO_AP_FOUND
        if "wifi-aerial" in self._faults and self._tx_power > _POOR_AERIALS_DBM:
            return _HANDSHAKE_TIMEOUT
        if "wifi-password" in self._faults:
            return WRONG_PASSWORD
        if "wifi-security" in self._faults or (password and not network.password):
            return WEAKER_SECURITY
        if network.password and not password:
            return NO_COMPATIBLE_SECURITY
        return 0 if password == network.password else _HANDSHAKE_TIMEOUT

    def _has_dhcp_answered(self, waited_ms: int) -> bool:
        if "wifi-slow-dhcp" in self._faults:
            return waited_ms >= _SLOW_DHCP_MS
        return "wifi-no-dhcp" not in self._faults

    def _must_be_active(self) -> None:
        if not self.is_active:
            raise OSError("Wifi Not Started")
