"""The radio during Wi-Fi set-up: an access point for the phone, and a station to look around."""

import binascii
import os

import network
from micropython import const

from firmware.drivers import wifi

# Some phones take a private address to mean "no internet", and then show no sign-in page. This one
# is set aside for documentation (RFC 5737), so it is not private and is nobody's.
ADDRESS = "192.0.2.1"

_NETMASK = "255.255.255.0"
# These leave out l, 1, o and 0, which are mistaken for each other, and the wide m and w.
_PASSWORD_LETTERS = "abcdefghijknpqrstuvxyz23456789"
_PASSWORD_LENGTH = const(10)
_LAST_CHANNEL = const(11)  # Higher ones are not allowed everywhere.
_MOST_SIGHTINGS = const(20)
_OPEN = const(0)


class Sighting:
    """A network that is in range."""

    def __init__(self, ssid: str, channel: int, dbm: int, is_open: bool) -> None:
        self.ssid = ssid
        self.channel = channel
        self.dbm = dbm
        self.is_open = is_open


class Hotspot:
    """Its methods raise OSError or RuntimeError if the radio's driver fails."""

    def __init__(self, tx_power: "int | None") -> None:
        """`tx_power` is a limit in dBm, if any. It holds for both interfaces."""
        self._station = network.WLAN(network.STA_IF)
        self._access_point = network.WLAN(network.AP_IF)
        self._station.active(True)  # From here on the radio's noise makes `urandom` truly random.
        wifi.limit_power(self._station, tx_power)
        # The name is new too, or a phone would try the password that it remembers from last time.
        self.name = "Punto-" + binascii.hexlify(os.urandom(2)).decode().upper()
        self.password = "".join(
            _PASSWORD_LETTERS[byte % len(_PASSWORD_LETTERS)]
            for byte in os.urandom(_PASSWORD_LENGTH)
        )

    def scan(self) -> "list[Sighting]":
        """Each name once, the strongest first. This blocks for some two seconds."""
        self._station.disconnect()  # While it is trying to join, a scan quietly finds nothing.
        sightings: list[Sighting] = []
        strongest_first = sorted(self._station.scan(), key=lambda found: -found[3])
        for raw_name, _, channel, dbm, security, _ in strongest_first:
            try:
                ssid = raw_name.decode()
            except ValueError:  # A name may be any bytes, but a form can send back only text.
                continue
            is_hidden = not ssid
            if not is_hidden and all(ssid != earlier.ssid for earlier in sightings):
                sightings.append(Sighting(ssid, channel, dbm, security == _OPEN))
        return sightings[:_MOST_SIGHTINGS]

    def open(self, in_range: "list[Sighting]") -> None:
        """Opens on the channel of the strongest network, which is likeliest to be chosen.

        There is one radio. Joining a network on another channel drags the access point along, and
        the phone may then drop off.
        """
        channel = min(in_range[0].channel, _LAST_CHANNEL) if in_range else 1
        self._access_point.active(True)  # The driver takes no settings before this.
        self._access_point.config(
            ssid=self.name, key=self.password, security=network.AUTH_WPA2_PSK, channel=channel
        )
        self._access_point.ifconfig((ADDRESS, _NETMASK, ADDRESS, ADDRESS))

    async def try_network(self, ssid: str, password: str) -> str:
        """Joins a network and leaves it again. Returns why that failed, or "" if it worked."""
        try:
            trouble = await wifi.join(self._station, ssid, password)
            self._station.disconnect()
        except (OSError, RuntimeError) as error:
            return wifi.driver_trouble(error)
        return trouble

    def close(self) -> None:
        """A soft reset would leave the access point up."""
        self._access_point.active(False)
        self._station.active(False)
