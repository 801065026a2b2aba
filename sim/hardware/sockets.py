"""The board's ten sockets, each carried by a real one.

The stand-in server answers at once and its delays are applied here, in simulated time, so a run
against it is repeatable. While any other server is awaited, simulated time follows real time.
"""

import errno
import math
import select
import socket
import time
from dataclasses import dataclass

from sim.card_server import CardServer, Pacing
from sim.hardware.clock import NEVER, Clock
from sim.hardware.internet import STAND_IN_ADDRESS, Internet
from sim.hardware.radio import Radio

LIMIT = 10
_READABLE, _WRITABLE, _FAILED = 1, 4, 8
_TLS_HELLO = b"\x16\x03"
_REQUEST_STARTS = b"GET ", b"\x17\x03"  # In plain text, and as a record of TLS.
_DRIP_EVERY_MS = 100
_PACKET_EVERY_MS = 50  # A slow link brings its bytes in packets, as the real-time server does.
_STAND_IN_PATIENCE_S = 20


@dataclass
class _Connection:
    real: socket.socket
    link: int = 0
    asked_at: int = 0  # When its latest request began.
    pacing: Pacing | None = None  # None for a server other than the stand-in.
    is_unanswered: bool = False
    has_sent: bool = False
    is_secure: bool = False
    requests: int = 0
    received: int = 0  # Since `asked_at`.
    is_from_phone: bool = False  # If so, `link` is one of the board's own access point.
    redirect: tuple[bytes, bytes] | None = None  # A header to replace in what is sent.


class Sockets:
    def __init__(
        self,
        clock: Clock,
        radio: Radio,
        internet: Internet,
        faults: set[str],
        stand_in: CardServer | None,
    ) -> None:
        self._clock = clock
        self._radio = radio
        self._internet = internet
        self._faults = faults
        self._stand_in = stand_in
        self._last_id = 0
        self.request_times: list[int] = []
        self.connections: dict[int, _Connection] = {}
        self.awaited: dict[int, int] = {}  # What the firmware polled for and did not get.

    def reset(self) -> None:
        for number in list(self.connections):
            self.close(number)

    def open(self) -> int:
        return self._add(_Connection(socket.socket()))

    def adopt(self, real: socket.socket, redirect: tuple[bytes, bytes]) -> int:
        """Takes a connection that a phone has made."""
        real.setblocking(False)
        link = self._radio.access_point.links
        return self._add(_Connection(real, link, is_from_phone=True, redirect=redirect))

    def connect(self, number: int, address: str, port: int) -> None:
        connection = self.connections[number]
        if not self._radio.isconnected() or (self._stand_in and address != STAND_IN_ADDRESS):
            raise OSError(errno.EHOSTUNREACH, "no route")
        connection.link = self._radio.links
        self._begin_request(connection)
        connection.real.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        if self._stand_in:
            if connection.pacing and not connection.pacing.refused:
                connection.real.settimeout(_STAND_IN_PATIENCE_S)
                connection.real.connect(("127.0.0.1", self._stand_in.port))
        elif not connection.is_unanswered:
            connection.real.setblocking(False)
            connection.real.connect_ex((address, port))
        raise OSError(errno.EINPROGRESS, "in progress")

    def send(self, number: int, data: bytes) -> int | None:
        if not self._can(number, _WRITABLE):
            return None
        connection = self.connections[number]
        if connection.redirect and connection.redirect[0] in data:
            connection.real.sendall(data.replace(*connection.redirect))
            return len(data)
        if not connection.has_sent and data.startswith(_TLS_HELLO):
            connection.is_secure = True
            self._internet.handshake()
            if "tls-broken" in self._faults:  # The server cannot read the hello, and says so.
                data = data[:5] + bytes(len(data) - 5)
        if data.startswith(_REQUEST_STARTS):
            if connection.requests:  # The first request began when the connection did.
                self._begin_request(connection)
            connection.requests += 1
        connection.has_sent = True
        return connection.real.send(data)

    def receive(self, number: int, most: int) -> bytes | None:
        if not self._can(number, _READABLE):
            return None
        connection = self.connections[number]
        data = connection.real.recv(min(most, self._allowance(connection)))
        connection.received += len(data)
        return data

    def poll(self, number: int, wanted: int) -> int:
        ready = self._ready(self.connections[number], wanted)
        if not ready:
            self.awaited[number] = wanted
        return ready

    def close(self, number: int) -> None:
        self.awaited.pop(number, None)
        if number in self.connections:
            self.connections.pop(number).real.close()

    def has_news(self) -> bool:
        return any(self._ready(self.connections[n], wanted) for n, wanted in self.awaited.items())

    def next_change(self) -> int:
        """When the stand-in's pacing next lets something through."""
        now, times = self._clock.now, [NEVER]
        for number in self.awaited:
            connection = self.connections[number]
            if connection.pacing:
                times.append(
                    max(connection.asked_at + connection.pacing.delay_ms, now + _DRIP_EVERY_MS)
                )
        return min(times)

    def awaits_outside(self) -> bool:
        return any(self._is_outside(self.connections[number]) for number in self.awaited)

    def wait_outside(self, most_ms: int) -> int:
        """Wait in real time for an outside server. Returns the milliseconds that passed."""
        started = time.monotonic()
        readers, writers = (
            [self.connections[n].real for n, wanted in self.awaited.items() if wanted & flag]
            for flag in (_READABLE, _WRITABLE)
        )
        select.select(readers, writers, writers, most_ms / 1000)
        return min(most_ms, math.ceil(1000 * (time.monotonic() - started)))

    def _add(self, connection: _Connection) -> int:
        if len(self.connections) == LIMIT:
            connection.real.close()
            raise OSError(errno.ENFILE, "too many sockets")
        self._last_id += 1
        self.connections[self._last_id] = connection
        return self._last_id

    def _begin_request(self, connection: _Connection) -> None:
        """The faults that are on now decide how it is answered."""
        connection.asked_at, connection.received = self._clock.now, 0
        self.request_times.append(self._clock.now)
        if "no-internet" in self._faults:
            connection.is_unanswered = True
        elif self._stand_in:
            connection.pacing = self._stand_in.pacing()

    def _is_outside(self, connection: _Connection) -> bool:
        return not (connection.pacing or connection.is_unanswered)

    def _can(self, number: int, wanted: int) -> bool:
        connection = self.connections[number]
        if connection.pacing and connection.pacing.refused:  # lwIP says so only now, and as this.
            raise OSError(errno.ECONNRESET, "refused")
        ready = self._ready(connection, wanted)
        if ready & _FAILED:
            raise OSError(errno.ECONNABORTED, "link lost")
        return bool(ready)

    def _ready(self, connection: _Connection, wanted: int) -> int:
        if connection.is_from_phone:
            if connection.link != self._radio.access_point.links:
                return wanted | _FAILED
            if not self._radio.access_point.is_in_reach():
                return 0
        elif not self._radio.isconnected() or connection.link != self._radio.links:
            return wanted | _FAILED
        if connection.is_unanswered:
            return 0
        if connection.pacing:
            may_read = wanted & _READABLE and self._allowance(connection) > 0
            return wanted & _WRITABLE | _READABLE * bool(may_read and self._has_more(connection))
        watched = [connection.real]
        readable, writable, failed = select.select(watched, watched, watched, 0)
        return (
            wanted if failed else wanted & (_READABLE * len(readable) | _WRITABLE * len(writable))
        )

    def _has_more(self, connection: _Connection) -> bool:
        """The stand-in answers within moments. So this waits until it has, or has said it all."""
        assert self._stand_in and connection.pacing
        if connection.pacing.refused or not connection.requests:
            return True
        port = connection.real.getsockname()[1]
        while True:
            is_finished = self._stand_in.answered.get(port, 0) >= connection.requests
            if select.select([connection.real], [], [], 0 if is_finished else 0.001)[0]:
                return True
            if is_finished:
                return False

    def _allowance(self, connection: _Connection) -> int:
        pacing = connection.pacing or Pacing()
        flowing_ms = self._clock.now - connection.asked_at - pacing.delay_ms
        if flowing_ms < 0:
            return 0
        if pacing.bytes_per_second is None:
            return NEVER
        flowing_ms -= flowing_ms % _PACKET_EVERY_MS
        return flowing_ms * pacing.bytes_per_second // 1000 - connection.received
