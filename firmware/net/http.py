"""One streaming `get`, which never blocks and never holds a whole reply.

MicroPython's `requests` blocks every task, and checks no certificate.
"""

import asyncio
import errno
import socket

from micropython import const

from firmware import VERSION
from firmware.modules import Borrowed, load
from firmware.troubles import RequestError

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

_PIECE_BYTES = const(128)  # A full heap may have no larger gap.
_LINE_LIMIT = const(2048)
# A reply needs the room of these two, so each is loaded only for its own step.
_LOOKUP = const("firmware.net.lookup")
_SECURE = const("firmware.net.secure")


class Client:
    """Makes requests of the config's `api`. Every failure is a RequestError."""

    def __init__(self, config: "dict[str, Any]", threads: "list[object]") -> None:
        """While a call runs on a thread, it has an entry in `threads`."""
        self._config = config
        self._threads = threads
        self._is_secure = config["api"].startswith("https")
        self._authority: str = config["api"].split("/")[2]  # The host, and the port if it has one.
        self._host, _, port = self._authority.partition(":")
        self._port = int(port) if port else 443 if self._is_secure else 80
        self._address: Any = None

    async def prepare(self) -> None:
        """Find the service's address, and the date if a certificate will have to be checked."""
        with Borrowed():
            lookup = load(_LOOKUP)
        self._address = await lookup.address(self._threads, self._host, self._port, self._authority)
        if self._is_secure and self._config["verify"]:
            await lookup.set_clock(self._threads)

    async def get(self, url: str, take: "Callable[[bytes], None]", byte_limit: int) -> int:
        """Give the body to `take`, a piece at a time, and return the status."""
        link = plain = socket.socket()
        reply = None
        try:
            self._connect(plain)
            if self._is_secure:
                link = self._secured(plain)
            stream = asyncio.StreamWriter(link)
            stream.write(self._request_for(url))
            await stream.drain()
            reply = _Reply(stream, byte_limit)
            return await reply.read(take)
        except (OSError, ValueError) as error:
            raise RequestError(self._explain(error, reply))
        finally:
            link.close()
            plain.close()  # After a failed handshake, TLS does not close its socket.

    def _connect(self, plain: "Any") -> None:
        """Only begins to. The first write waits until the connection is made."""
        plain.setblocking(False)
        try:
            plain.connect(self._address)
        except OSError as error:
            if error.errno != errno.EINPROGRESS:
                raise

    def _secured(self, plain: "Any") -> "Any":
        with Borrowed():
            tls = load(_SECURE).context(self._config["verify"], self._config["roots"])
        return tls.wrap_socket(plain, server_hostname=self._host, do_handshake_on_connect=False)

    def _request_for(self, url: str) -> bytes:
        headers = f"Host: {self._authority}\r\nUser-Agent: Punto/{VERSION}\r\nConnection: close"
        path = url.split("/", 3)[3]
        return f"GET /{path} HTTP/1.1\r\n{headers}\r\n\r\n".encode()

    def _explain(self, error: Exception, reply: "_Reply | None") -> str:
        if reply and reply.received:
            if isinstance(error, OSError):
                return "Connection lost: it broke in the middle of a reply."
            return "Bad reply: the service did not answer in HTTP."
        with Borrowed():
            handshake_failure = load(_SECURE).explain(error) if self._is_secure else ""
        return (
            handshake_failure or "Service unreachable: the connection was refused, or has no route."
        )


class _Reply:
    """Reads one reply from a stream. Raises ValueError if it is not HTTP."""

    def __init__(self, stream: "Any", byte_limit: int) -> None:
        self.received = 0
        self._stream = stream
        self._byte_limit = byte_limit
        self._unread = b""

    async def read(self, take: "Callable[[bytes], None]") -> int:
        version, status = (await self._line()).split()[:2]
        if not version.startswith(b"http/"):
            raise ValueError
        length, is_chunked = None, False
        while header := await self._line():
            name, _, value = header.partition(b":")
            if name == b"content-length":
                length = _number(value, 10)
            elif name == b"transfer-encoding":
                is_chunked = b"chunked" in value

        if is_chunked:
            while size := _number((await self._line()).split(b";")[0], 16):
                await self._pass_on(size, take)
                await self._line()
        elif length is not None:
            await self._pass_on(length, take)
        else:  # The body ends when the server closes the connection.
            take(self._unread)
            while piece := await self._receive():
                take(piece)
        return _number(status, 10)

    async def _line(self) -> bytes:
        """The next line, in lower case and without its ending."""
        while b"\n" not in self._unread:
            if len(self._unread) > _LINE_LIMIT:
                raise ValueError
            await self._read_more()
        line, _, self._unread = self._unread.partition(b"\n")
        return line.strip().lower()

    async def _pass_on(self, count: int, take: "Callable[[bytes], None]") -> None:
        while count:
            if not self._unread:
                await self._read_more()
            piece, self._unread = self._unread[:count], self._unread[count:]
            count -= len(piece)
            take(piece)

    async def _read_more(self) -> None:
        piece = await self._receive()
        if not piece:
            how = "cut short." if self.received else "never sent."
            raise RequestError("Connection lost: the reply was " + how)
        self._unread += piece

    async def _receive(self) -> bytes:
        """No bytes at all means that the server has closed the connection."""
        piece: bytes = await self._stream.read(_PIECE_BYTES)
        self.received += len(piece)
        if self.received > self._byte_limit:
            raise RequestError("Bad reply: it was far too large.")
        return piece


def _number(digits: bytes, base: int) -> int:
    number = int(digits.strip().decode(), base)
    if not 0 <= number < 1 << 29:
        raise ValueError
    return number
