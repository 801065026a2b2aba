"""The sockets on which the board serves phones. Each is carried by a real one on loopback."""

import errno
import socket
import time
from collections.abc import Callable

from sim.hardware.access_point import AccessPoint
from sim.hardware.clock import Clock
from sim.hardware.sockets import Sockets

STREAM, DATAGRAM = 1, 2
_LOOPBACK = "127.0.0.1"
_ANY_ADDRESS = "0.0.0.0"
_HTTP_PORT, _DNS_PORT = 80, 53
_MOST_LAG_S = 0.25


class Listeners:
    """Whatever connects on loopback stands for a phone on the board's access point."""

    def __init__(self, clock: Clock, access_point: AccessPoint, sockets: Sockets) -> None:
        self._clock = clock
        self._access_point = access_point
        self._sockets = sockets
        self._bound: dict[int, int] = {}  # The socket's number for each of the board's ports.
        self._real_time_at_zero = 0.0
        self.announce: Callable[..., None] = lambda **addresses: None
        self.stranger: str | None = None  # If set, callers have this address, on another network.

    def bind(self, number: int, kind: int, address: str, port: int) -> None:
        access_point = self._access_point
        if address != _ANY_ADDRESS and address != access_point.address:
            raise OSError(errno.EADDRNOTAVAIL, "no interface has this address")
        if self._real(port):
            raise OSError(errno.EADDRINUSE, "port in use")
        connection = self._sockets.connections[number]
        if kind == DATAGRAM:
            connection.real.close()
            connection.real = socket.socket(type=socket.SOCK_DGRAM)
        connection.real.setblocking(False)
        connection.real.bind((_LOOPBACK, 0))
        self._bound[port] = number

    def listen(self, number: int) -> None:
        self._sockets.connections[number].real.listen()
        if self._bound.get(_HTTP_PORT) == number:
            self._real_time_at_zero = time.monotonic() - self._clock.now / 1000
            self.announce(url=f"http://{self._place(_HTTP_PORT)}/", dns=self._place(_DNS_PORT))

    def accept(self, number: int) -> tuple[int, tuple[str, int]]:
        """The new socket's number, and who called. With no socket to spare, the call is lost."""
        self._must_be_in_reach()
        real, (_, port) = self._sockets.connections[number].real.accept()
        # As a reverse proxy does, this keeps a redirect to the board's own address on loopback.
        redirect = (
            f"\r\nLocation: http://{self._access_point.address}/".encode(),
            f"\r\nLocation: http://{self._place(_HTTP_PORT)}/".encode(),
        )
        return self._sockets.adopt(real, redirect), (self._caller(), port)

    def receive_from(self, number: int, most: int) -> tuple[bytes, tuple[str, int]]:
        self._must_be_in_reach()
        data, (_, port) = self._sockets.connections[number].real.recvfrom(65_536)
        return data[:most], (self._caller(), port)

    def send_to(self, number: int, data: bytes, port: int) -> int:
        return self._sockets.connections[number].real.sendto(data, (_LOOPBACK, port))

    def is_serving(self) -> bool:
        return self._real(_HTTP_PORT) is not None

    def keep_pace(self, ms: int) -> None:
        """Waits until it is really `ms` later, since a real browser is at the other end."""
        ahead_s = self._real_time_at_zero + (self._clock.now + ms) / 1000 - time.monotonic()
        if ahead_s > 0:
            time.sleep(ahead_s)
        elif ahead_s < -_MOST_LAG_S:  # The desktop stalled: carry on from here, without a rush.
            self._real_time_at_zero -= ahead_s

    def _real(self, port: int) -> socket.socket | None:
        connection = self._sockets.connections.get(self._bound.get(port, 0))
        return connection.real if connection else None

    def _place(self, port: int) -> str | None:
        """Where on this computer one of the board's ports is."""
        real = self._real(port)
        return f"{_LOOPBACK}:{real.getsockname()[1]}" if real else None

    def _caller(self) -> str:
        return self.stranger or self._access_point.address.rpartition(".")[0] + ".2"

    def _must_be_in_reach(self) -> None:
        if not self._access_point.is_in_reach():
            raise OSError(errno.EAGAIN, "nothing has come")
