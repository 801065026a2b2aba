"""The portal's sockets: HTTP and DNS, for phones on the board's own access point alone."""

import asyncio
import socket

from micropython import const

from firmware.portal import dns, http
from firmware.portal.connection import CHECK_MS, Connection

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Awaitable, Callable

_HTTP_PORT = const(80)
# A board has ten sockets. Two of them listen, and one must be free for the next to arrive on.
_MOST_CONNECTIONS = const(6)
_QUERIES_AT_A_TIME = const(8)


class Server:
    def __init__(
        self,
        address: str,
        answer: "Callable[[http.Request], Awaitable[http.Response]]",
        start_task: "Callable[[Awaitable[None]], object]",
    ) -> None:
        self._address = address
        self._answer = answer
        self._start_task = start_task
        self._connections: list[Connection] = []
        self._dns = self._bound(socket.SOCK_DGRAM, dns.PORT)
        self._http = self._bound(socket.SOCK_STREAM, _HTTP_PORT)
        self._http.listen(_MOST_CONNECTIONS)

    async def run(self) -> None:
        """Serves until it is cancelled.

        It takes connections itself, because `asyncio.start_server` has no limit on their number.
        """
        while True:
            self._answer_queries()
            self._accept()
            await asyncio.sleep_ms(CHECK_MS)

    def close(self) -> None:
        for connection in self._connections:
            connection.close()
        self._http.close()
        self._dns.close()

    def _bound(self, kind: int, port: int) -> socket.socket:
        link = socket.socket(socket.AF_INET, kind)
        link.setblocking(False)
        # Without this, the port stays taken for two minutes after set-up has been left.
        link.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        link.bind((self._address, port))
        return link

    def _is_on_access_point(self, peer: str) -> bool:
        """While a network is being tried, lwIP also takes packets for our address from there."""
        return peer.rpartition(".")[0] == self._address.rpartition(".")[0]

    def _answer_queries(self) -> None:
        for _ in range(_QUERIES_AT_A_TIME):
            try:
                query, peer = self._dns.recvfrom(dns.MOST_BYTES)
                reply = dns.reply_to(query, self._address)
                if reply and self._is_on_access_point(peer[0]):
                    self._dns.sendto(reply, peer)
            except OSError:  # No query is waiting, or a reply was lost and will be asked for again.
                return

    def _accept(self) -> None:
        try:
            link, peer = self._http.accept()
        except OSError:  # Nobody is waiting.
            return
        if not self._is_on_access_point(peer[0]):
            link.close()
            return
        self._make_room()
        connection = Connection(link)
        self._connections.append(connection)
        self._start_task(self._serve(connection))

    def _make_room(self) -> None:
        """Drops the oldest connection if need be, and if possible one that has asked nothing."""
        self._connections = [each for each in self._connections if each.is_open]
        if len(self._connections) == _MOST_CONNECTIONS:
            silent = [each for each in self._connections if not each.has_request]
            oldest = (silent or self._connections)[0]
            oldest.close()
            self._connections.remove(oldest)

    async def _serve(self, connection: Connection) -> None:
        try:
            await self._exchange(connection)
        except (OSError, MemoryError):
            pass  # This phone has gone, or asked too much. The next request starts afresh.
        finally:
            connection.close()

    async def _exchange(self, connection: Connection) -> None:
        try:
            request = await http.read_request(connection)
            connection.has_request = True
            response = await self._answer(request)
        except http.RefusedError as refusal:
            connection.has_request = False
            status = refusal.args[0]
            await http.send(connection, http.Response(status, status))
            # Closing with input unread would reset the connection, and could lose the reply.
            await connection.discard_input()
        else:
            await http.send(connection, response, with_body=request.method != "HEAD")
