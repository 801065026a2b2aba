"""What lies beyond the access point, and the calls to it that block a board."""

import errno
import itertools
import socket
import time

from sim.card_server import HOST_NAME, CardServer
from sim.hardware.clock import Clock
from sim.hardware.radio import Radio

FAULTS = {
    "no-internet": "Wi-Fi connects, but nothing beyond it answers",
    "dns": "A name look-up blocks for 14 seconds, then fails",
    "ntp": "No time server answers, so the clock stays unset",
    "thread-memory": "There is no memory for a thread's stack",
    "tls-memory": "There is no memory for a TLS connection",
    "tls-broken": "The TLS handshake fails",
}
STAND_IN_ADDRESS = "192.0.2.1"  # Only a label: what is sent to it goes to the stand-in on loopback.
HANDSHAKE_MS = 2000
_FAILED_LOOK_UP_MS = 14_000
_NO_MEMORY = (-0x4D80, errno.ENOMEM, 0x10)  # As elliptic curves, buffers and big numbers say it.
_NAME_NOT_FOUND = -202


class Internet:
    """With a stand-in server, no other name resolves, so nothing can leave the machine."""

    def __init__(
        self, clock: Clock, radio: Radio, faults: set[str], stand_in: CardServer | None
    ) -> None:
        self._clock = clock
        self._radio = radio
        self._faults = faults
        self._stand_in = stand_in
        self._no_memory = itertools.cycle(_NO_MEMORY)
        self.handshakes: list[int] = []  # When each began.
        self.reset()

    def reset(self) -> None:
        self._is_clock_set = False
        self.is_in_thread = False

    def start_thread(self) -> None:
        """Its work runs in one go, but only once a look-up would have had time to end."""
        if "thread-memory" in self._faults:
            raise OSError("can't create thread")
        self._clock.start_timer("_thread", self._look_up_ms(), repeats=False)

    def has_thread(self) -> bool:
        return self._clock.is_pending("_thread")

    def look_up(self, host: str) -> str:
        self._block()
        if self._look_up_ms() or (self._stand_in and host != HOST_NAME):
            raise OSError(_NAME_NOT_FOUND, "name not found")
        if self._stand_in:
            return STAND_IN_ADDRESS
        try:
            return socket.gethostbyname(host)
        except (OSError, UnicodeError):
            raise OSError(_NAME_NOT_FOUND, "name not found") from None

    def set_clock(self) -> None:
        self._block()
        if self._look_up_ms() or "ntp" in self._faults:
            raise OSError(errno.ETIMEDOUT, "timed out")
        self._is_clock_set = True

    def date(self) -> tuple[int, ...]:
        return time.gmtime()[:8] if self._is_clock_set else (2000, 1, 1, 0, 0, 0, 5, 1)

    def handshake(self) -> None:
        if "tls-memory" in self._faults or not self._radio.memory.has_room_for_tls():
            raise OSError(next(self._no_memory), "no memory")
        self.handshakes.append(self._clock.now)
        self._clock.advance(HANDSHAKE_MS)

    def _look_up_ms(self) -> int:
        fails = self._faults & {"dns", "no-internet"} or not self._radio.isconnected()
        return _FAILED_LOOK_UP_MS if fails else 0

    def _block(self) -> None:
        if not self.is_in_thread:
            self._clock.advance(self._look_up_ms())
