"""A small HTTP client that never blocks, always ends, and never holds a whole reply.

MicroPython's `requests` blocks every task, has no overall deadline and checks no certificate.
"""

import asyncio
import errno
import socket

from micropython import const

from firmware import VERSION
from firmware.net import secure
from firmware.net.background import in_thread
from firmware.net.errors import NetError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, TypeAlias

    Sink: TypeAlias = Callable[[bytes], None]

_PIECE_BYTES = const(512)
_LINE_LIMIT = const(2048)
_HEADER_BYTES = const(8192)
_UNTIL_CLOSED = const(-1)


class Server:
    def __init__(self, url: str) -> None:
        scheme, _, rest = url.partition("://")
        self._authority, slash, path = rest.partition("/")
        self._prefix = slash + path
        self._host, _, port = self._authority.partition(":")
        self._is_secure = scheme == "https"
        self._port = int(port) if port else 443 if self._is_secure else 80
        self._address = ""
        self._tls: Any = None

    async def prepare(self, verify: bool, own_roots: str) -> None:
        """Do the steps that can block for many seconds, on a thread."""
        try:
            found = await in_thread(socket.getaddrinfo, self._host, self._port)
        except OSError:
            raise NetError(f"No internet: the DNS look-up of {self._host} failed.")
        self._address = found[0][-1][0]
        if self._is_secure:
            self._tls = await secure.client_context(verify, own_roots)

    async def get(self, path: str, sink: "Sink", byte_limit: int, timeout_ms: int) -> int:
        """Pass the reply's body to `sink` in pieces, and return its status."""
        try:
            status: int = await asyncio.wait_for_ms(self._get(path, sink, byte_limit), timeout_ms)
        except asyncio.TimeoutError:
            raise NetError(f"Service too slow: it timed out after {timeout_ms // 1000} s.")
        return status

    async def _get(self, path: str, sink: "Sink", byte_limit: int) -> int:
        reply = _Reply(byte_limit + _HEADER_BYTES)
        link: Any = None
        try:
            # Not open_connection, which leaves its socket open if it fails or is cancelled.
            link = socket.socket()
            link.setblocking(False)
            try:
                link.connect((self._address, self._port))
            except OSError as error:
                if error.errno != errno.EINPROGRESS:
                    raise
            if self._tls:
                link = self._tls.wrap_socket(
                    link, server_hostname=self._host, do_handshake_on_connect=False
                )
            stream = asyncio.StreamWriter(link, {})  # type: ignore[call-arg, arg-type]
            stream.write(
                f"GET {self._prefix}{path} HTTP/1.1\r\nHost: {self._authority}\r\n".encode()
                + f"User-Agent: Punto/{VERSION}\r\nConnection: close\r\n\r\n".encode()
            )
            await stream.drain()
            return await reply.read(stream, sink)
        except (OSError, ValueError) as error:
            raise self._explain(error, reply.received)
        finally:
            if link:
                link.close()

    def _explain(self, error: Exception, received: int) -> NetError:
        number = (error.errno or 0) if isinstance(error, OSError) else 0
        if self._tls and not received and (number <= 0 or number == errno.ENOMEM):
            return secure.explain(error)
        if not number:
            return NetError("Bad reply: the service did not answer in HTTP.")
        if received:
            return NetError("Connection lost: it broke in the middle of a reply.")
        return NetError("Service unreachable: the connection was refused, or has no route.")


class _Reply:
    """Raises ValueError for anything that is not HTTP."""

    def __init__(self, byte_limit: int) -> None:
        self.received = 0
        self._byte_limit = byte_limit
        self._unread = b""

    async def read(self, stream: "Any", sink: "Sink") -> int:
        self._stream = stream
        version, status = (await self._line()).split()[:2]
        if not version.startswith(b"HTTP/"):
            raise ValueError
        length, is_chunked = _UNTIL_CLOSED, False
        while line := await self._line():
            name, _, value = line.lower().partition(b":")
            if name == b"content-length":
                length = _number(value, 10)
            elif name == b"transfer-encoding":
                is_chunked = b"chunked" in value
        if not is_chunked:
            await self._pour(length, sink)
        while is_chunked and (length := _number((await self._line()).split(b";")[0], 16)):
            await self._pour(length, sink)
            await self._line()
        return _number(status, 10)

    async def _line(self) -> bytes:
        while b"\n" not in self._unread:
            if len(self._unread) > _LINE_LIMIT:
                raise ValueError
            await self._receive(must_come=True)
        line, _, self._unread = self._unread.partition(b"\n")
        return line.strip()

    async def _pour(self, length: int, sink: "Sink") -> None:
        while length and (self._unread or await self._receive(length != _UNTIL_CLOSED)):
            count = len(self._unread) if length == _UNTIL_CLOSED else length
            piece, self._unread = self._unread[:count], self._unread[count:]
            sink(piece)
            if length != _UNTIL_CLOSED:
                length -= len(piece)

    async def _receive(self, must_come: bool) -> bool:
        piece = await self._stream.read(_PIECE_BYTES)
        if must_come and not piece:
            how = "cut short." if self.received else "never sent."
            raise NetError("Connection lost: the reply was " + how)
        self.received += len(piece)
        if self.received > self._byte_limit:
            raise NetError("Bad reply: it was far too large.")
        self._unread += piece
        return bool(piece)


def _number(digits: bytes, base: int) -> int:
    number = int(digits.strip().decode(), base)
    if not 0 <= number < 1 << 29:
        raise ValueError
    return number
