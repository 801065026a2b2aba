"""The ESP32's Wi-Fi station, and an access point that takes any name."""

from sim.hardware.clock import Clock

FAULTS = {
    "wifi-off": "The access point is down, or out of range",
    "wifi-password": "The access point refuses the password",
    "wifi-memory": "The radio has too little memory to start",
    "wifi-unset": "From the next boot, the simulator adds no network to the config",
}
IDLE, CONNECTING, GOT_IP, NO_AP_FOUND, WRONG_PASSWORD = 1000, 1001, 1010, 201, 202
_JOIN_MS = 900


class Radio:
    def __init__(self, clock: Clock, faults: set[str]) -> None:
        self._clock = clock
        self._faults = faults
        self.links = 0  # Counts connections, so that a socket can tell that its own has gone.
        self.only_network: tuple[str, str] | None = None  # The name and password to insist on.
        self.reset()

    def reset(self) -> None:
        self.is_active = False
        self._is_connected = False
        self._last_failure = 0  # Only a connection clears this; a new attempt does not.
        self._attempt: tuple[int, str, str] | None = None

    def create(self) -> None:
        if "wifi-memory" in self._faults:
            raise OSError("WiFi Out of Memory")

    def active(self, is_on: bool | None = None) -> bool:
        if is_on is not None:
            self.is_active = is_on
            if not is_on:
                self._is_connected, self._attempt = False, None
        return self.is_active

    def connect(self, ssid: str, password: str) -> None:
        self._must_be_active()
        if self._attempt and not self.isconnected():
            raise OSError("Wifi Internal Error")
        self._attempt = self._clock.now, ssid, password

    def disconnect(self) -> None:
        self._must_be_active()
        self._is_connected, self._attempt = False, None

    def isconnected(self) -> bool:
        """The driver retries for ever, so a lost link comes back by itself."""
        if not self._attempt:
            return False
        started, ssid, password = self._attempt
        failure = self._failure(ssid, password)
        if self._is_connected and failure:
            self._is_connected, self._attempt = False, (self._clock.now, ssid, password)
        elif not self._is_connected and self._clock.now >= started + _JOIN_MS:
            self._is_connected, self._last_failure = not failure, failure
            self.links += not failure
        return self._is_connected

    def config(self, name: str) -> str:
        if name != "ssid":
            raise ValueError("unknown config param")
        return self._attempt[1] if self._attempt else ""

    def status(self) -> int:
        if self.isconnected():
            return GOT_IP
        return self._last_failure or (CONNECTING if self._attempt else IDLE)

    def _failure(self, ssid: str, password: str) -> int:
        known_ssid, known_password = self.only_network or (ssid, password)
        if "wifi-off" in self._faults or ssid != known_ssid:
            return NO_AP_FOUND
        return (
            WRONG_PASSWORD if "wifi-password" in self._faults or password != known_password else 0
        )

    def _must_be_active(self) -> None:
        if not self.is_active:
            raise OSError("Wifi Not Started")
