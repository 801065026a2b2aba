"""One phone's connection. No call on it blocks, and none waits past a deadline."""

import asyncio
import errno
import time

from micropython import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    import socket

CHECK_MS = const(25)  # How often a socket that has nothing for us is tried again.

_PATIENCE_MS = const(5000)
_PIECE_BYTES = const(256)


class Connection:
    """Its methods raise OSError once the phone has gone, and ETIMEDOUT if it is too slow."""

    def __init__(self, link: "socket.socket") -> None:
        link.setblocking(False)
        self.is_open = True
        self.has_request = False  # Browsers also open spare connections, and send nothing on them.
        self._link = link
        self._unread = b""
        self.renew_deadline()

    def renew_deadline(self) -> None:
        self._deadline = time.ticks_add(time.ticks_ms(), _PATIENCE_MS)

    async def read_line(self, most: int) -> bytes:
        """A line with its ending, or the first `most` bytes of one that is longer."""
        while b"\n" not in self._unread and len(self._unread) < most:
            self._unread += await self._receive()
        end = self._unread.find(b"\n", 0, most)
        return await self.read(most if end < 0 else end + 1)

    async def read(self, count: int) -> bytes:
        while len(self._unread) < count:
            self._unread += await self._receive()
        taken, self._unread = self._unread[:count], self._unread[count:]
        return taken

    async def discard_input(self) -> None:
        """Reads until the phone hangs up or time runs out, so it ends only by raising."""
        self._unread = b""
        while True:
            await self._receive()
            await asyncio.sleep_ms(0)  # An endless upload must not starve the other connections.

    async def write(self, data: bytes) -> None:
        while data:
            self._must_be_usable()
            count = self._link.write(data)
            if count:
                data = data[count:]
            else:
                await asyncio.sleep_ms(CHECK_MS)

    def close(self) -> None:
        if self.is_open:
            self.is_open = False
            self._link.close()

    async def _receive(self) -> bytes:
        while True:
            self._must_be_usable()
            piece = self._link.read(_PIECE_BYTES)
            if piece:
                return piece
            if piece is not None:  # None means "nothing yet", and no bytes "never again".
                raise OSError(errno.ECONNRESET)
            await asyncio.sleep_ms(CHECK_MS)

    def _must_be_usable(self) -> None:
        if not self.is_open:
            raise OSError(errno.ECONNABORTED)
        if time.ticks_diff(self._deadline, time.ticks_ms()) <= 0:
            raise OSError(errno.ETIMEDOUT)
