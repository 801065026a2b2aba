"""The Wi-Fi networks within the board's range."""

from dataclasses import dataclass

DEFAULT_NAME = "Simulator"
_CHANNELS = (6, 11, 1)
_STRONGEST_DBM, _STEP_DBM, _WEAKEST_DBM = -48, -9, -90


@dataclass(frozen=True)
class Network:
    name: bytes  # It need not be text.
    password: str = ""
    channel: int = _CHANNELS[0]
    dbm: int = _STRONGEST_DBM
    is_hidden: bool = False

    @property
    def shown(self) -> bytes:
        """Its name in a scan."""
        return b"" if self.is_hidden else self.name


def check(ssid: str, password: str) -> None:
    """Raises ValueError, in words for the user, if there can be no such network."""
    if not 1 <= len(ssid.encode()) <= 32 or len(password.encode()) > 64:
        raise ValueError("a network's name is 1 to 32 bytes, and its password 64 at most")


class Air:
    """Until a network is named, there is one access point that takes any name and password."""

    def __init__(self, faults: set[str]) -> None:
        self._faults = faults
        self.named: list[Network] = []

    def add(self, ssid: str, password: str = "", is_hidden: bool = False) -> None:
        """Each is weaker than the one before, and on another channel. A name is there only once."""
        check(ssid, password)
        name = ssid.encode()
        others = [network for network in self.named if network.name != name]
        channel = _CHANNELS[len(others) % len(_CHANNELS)]
        dbm = max(_WEAKEST_DBM, _STRONGEST_DBM + _STEP_DBM * len(others))
        self.named = [*others, Network(name, password, channel, dbm, is_hidden)]

    def in_range(self) -> list[Network]:
        if "wifi-off" in self._faults:
            return []
        return self.named or [Network(DEFAULT_NAME.encode())]

    def answering(self, ssid: str, password: str) -> Network | None:
        """The network that a station with this name and password would talk to."""
        if self.in_range() and not self.named:
            return Network(ssid.encode(), password)
        return next((each for each in self.in_range() if each.name == ssid.encode()), None)
