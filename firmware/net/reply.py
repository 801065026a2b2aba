"""Reads one HTTP reply from a stream, a piece at a time."""

from micropython import const

from firmware.troubles import RequestError

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

_PIECE_BYTES = const(512)
_LINE_LIMIT = const(2048)


class Reply:
    def __init__(self, byte_limit: int) -> None:
        self.received = 0
        self.leaves_connection_open = False  # Whether another request can follow this reply.
        self._byte_limit = byte_limit
        self._unread = b""

    async def read(self, stream: "Any", take: "Callable[[bytes], None]") -> int:
        """Returns the status. Raises ValueError if it is not HTTP, and EOFError if it is cut."""
        self._stream = stream
        version, status = (await self._line()).split()[:2]
        if not version.startswith(b"http/"):
            raise ValueError
        length, is_chunked, is_last = None, False, version == b"http/1.0"
        while header := await self._line():
            name, _, value = header.partition(b":")
            if name == b"content-length":
                length = _number(value, 10)
            elif name == b"transfer-encoding":
                is_chunked = b"chunked" in value
            elif name == b"connection":
                is_last = b"close" in value

        if is_chunked:
            while size := _number((await self._line()).split(b";")[0], 16):
                await self._pass_on(size, take)
                await self._line()
            while await self._line():  # An empty line ends the body, after any more headers.
                pass
        elif length is not None:
            await self._pass_on(length, take)
        else:  # The body ends when the server closes the connection.
            is_last = True
            take(self._unread)
            while piece := await self._receive():
                take(piece)
        self.leaves_connection_open = not (is_last or self._unread)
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
            raise EOFError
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
