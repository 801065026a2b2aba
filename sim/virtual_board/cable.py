"""The virtual board's serial cable: a loopback port that one program at a time may open."""

import os
import re
import select
import socket
import time
from contextlib import suppress

from sim.errors import SimulatorError
from sim.virtual_board.serial_loader import SYNC_REQUEST

_BUFFER_LIMIT = 1 << 20
_TAIL_BYTES = 8000  # Enough for a traceback.
_BOOT_S = 0.5  # How long a chip takes from a reset until MicroPython listens.


class Cable:
    """Nothing here blocks, so a program that stops reading cannot freeze the board.

    On a real cable, esptool uses two more wires to reset the chip into its serial loader, and to
    reset it again at the end. A socket has no such wires. So here esptool's first request stands
    for the first reset, and its hanging up for the second.
    """

    def __init__(self, port: int, resets_on_open: bool) -> None:
        try:
            self._listener = socket.create_server(("127.0.0.1", port))
        except OSError as error:
            reason = os.strerror(error.errno or 0).lower()
            raise SimulatorError(f"cannot listen on port {port}: {reason}") from None
        self._listener.setblocking(False)
        self.url = f"socket://127.0.0.1:{self._listener.getsockname()[1]}"
        self.typed = bytearray()  # On its way to the board.
        self.tail = b""  # The last that the board said, whether or not anybody heard.
        self._unsent = bytearray()
        self._client: socket.socket | None = None
        # Many USB adapters are wired to the reset pin, and some systems pulse it as a port opens.
        self._resets_on_open = resets_on_open
        self.is_resetting = False  # The board clears this once it has been reset.
        self.wants_loader = False  # Whether a reset starts the serial loader.
        self._deaf_until = 0.0

    def sockets(self) -> list[socket.socket]:
        """Any of these turning readable calls for `carry`."""
        return [self._listener, self._client] if self._client else [self._listener]

    def has_unsent(self) -> bool:
        return bool(self._unsent)

    def say(self, output: bytes) -> None:
        """A board ends every line with CR LF, which the desktop's MicroPython does not."""
        last = self.tail[-1:]
        output = re.sub(rb"(?<=[^\r])\n", b"\r\n", (last or b" ") + output)[1:]
        self.tail = (self.tail + output)[-_TAIL_BYTES:]
        if self._client and len(self._unsent) < _BUFFER_LIMIT:
            self._unsent += output

    def send(self, data: bytes) -> None:
        """For the serial loader, whose bytes are not text."""
        if self._client:
            self._unsent += data

    def wait(self, seconds: float) -> None:
        """Returns as soon as there is something for `carry` to do."""
        writers = [self._client] if self._client and self._unsent else []
        select.select(self.sockets(), writers, [], seconds)

    def carry(self) -> None:
        if self._client:
            try:
                self._exchange(self._client)
            except OSError:
                self._hang_up()
        with suppress(BlockingIOError, ConnectionAbortedError):
            newcomer = self._listener.accept()[0]
            if self._client:
                newcomer.close()
            else:
                newcomer.setblocking(False)
                newcomer.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                self._client = newcomer
                if self._resets_on_open:
                    self.is_resetting = True
                    self._deaf_until = time.monotonic() + _BOOT_S

    def close(self) -> None:
        self._hang_up()
        self._listener.close()

    def _exchange(self, client: socket.socket) -> None:
        with suppress(BlockingIOError):
            while len(self.typed) < _BUFFER_LIMIT:
                if not (chunk := client.recv(65_536)):
                    raise ConnectionResetError
                if SYNC_REQUEST in chunk and not self.wants_loader:
                    self.wants_loader = self.is_resetting = True
                elif time.monotonic() >= self._deaf_until:
                    self.typed += chunk
        with suppress(BlockingIOError):
            if self._unsent:
                del self._unsent[: client.send(self._unsent)]
        # pyserial holds a small write back until its last is acknowledged, which can take 40 ms.
        if hasattr(socket, "TCP_QUICKACK"):
            client.setsockopt(socket.IPPROTO_TCP, socket.TCP_QUICKACK, 1)

    def _hang_up(self) -> None:
        if self._client:
            self._client.close()
        self._client = None
        self._unsent.clear()
        if self.wants_loader:
            self.wants_loader, self.is_resetting = False, True
