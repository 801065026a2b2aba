"""One streaming `get`, which never blocks, never holds a whole reply, and keeps its connection.

MicroPython's `requests` blocks every task, and checks no certificate.
"""

import _thread
import asyncio
import errno
import os
import socket
import time

import ntptime
import tls
from micropython import const

from firmware import FOLDER, VERSION
from firmware.net.reply import Reply
from firmware.storage.text_file import as_utf8
from firmware.troubles import DroppedError, RequestError

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

_THREAD_STACK_BYTES = const(8192)
_EARLIEST_YEAR = const(2025)  # A board's clock starts at 2000.
_OWN_ROOTS = FOLDER + "assets/roots.pem"
_ROOTS_LIMIT = const(16_384)
_DER_START = const(b"\x30\x82")  # A certificate that is not in text begins so.
_NO_MEMORY_FOR_TLS = const("No memory for TLS: a secure connection needs about 42 KB.")
# Each part of mbedTLS has its own code for running out of memory: big numbers (MicroPython drops
# this one's sign), X.509, public keys, RSA, elliptic curves, digests and ciphers.
_NO_MEMORY = (errno.ENOMEM, 0x10, -0x2880, -0x3F80, -0x4290, -0x4D80, -0x5180, -0x6180)
# Words to look for in mbedTLS's message, and what they say about the certificate.
_CERTIFICATE_FAULTS = (
    ("trusted CA", "comes from an unknown root. Update roots.pem."),
    ("match", "is for the wrong host name."),
    ("expired", "has expired."),
    ("future", "is not valid yet, or the clock is wrong."),
)


class Client:
    """Makes requests of the config's `api`, until it is closed. Every failure is a RequestError."""

    def __init__(self, config: "dict[str, Any]", threads: "list[object]") -> None:
        """While a call runs on a thread, it has an entry in `threads`."""
        self._config = config
        self._threads = threads
        self._is_secure = config["api"].startswith("https")
        self._authority: str = config["api"].split("/")[2]  # The host, and the port if it has one.
        self._host, _, port = self._authority.partition(":")
        self._port = int(port) if port else 443 if self._is_secure else 80
        self._address: Any = None
        self._sockets: list[Any] = []  # While it is connected: the plain one, and then any for TLS.
        self._keeps_connection = True

    async def prepare(self) -> None:
        """Find the service's address, and the date if a certificate will have to be checked.

        Either can block for 14 seconds, so they are asked for on a thread.
        """
        if self._address:
            return
        try:
            # Left to choose, lwIP may answer with an IPv6 address, which MicroPython gives as None.
            question = self._host, self._port, socket.AF_INET
            address = (await in_thread(self._threads, socket.getaddrinfo, *question))[0][-1]
        except (OSError, IndexError):
            raise RequestError(f"No internet: the DNS look-up of {self._authority} failed.")
        if self._is_secure and self._config["verify"] and time.gmtime()[0] < _EARLIEST_YEAR:
            try:
                await in_thread(self._threads, ntptime.settime)
            except (OSError, ValueError, OverflowError):
                raise RequestError(
                    "Clock not set: no time server answered, and certificates need the date."
                )
        self._address = address

    async def get(self, url: str, take: "Callable[[bytes], None]", byte_limit: int) -> int:
        """Give the body to `take`, a piece at a time, and return the status.

        Raises DroppedError if the server has closed the connection since the last request.
        """
        was_connected, reply = bool(self._sockets), Reply(byte_limit)
        try:
            if not was_connected:
                self._connect()
            stream = asyncio.StreamWriter(self._sockets[-1])
            stream.write(self._request_for(url))
            await stream.drain()
            return await reply.read(stream, take)
        except (OSError, ValueError, EOFError) as error:
            if was_connected and not reply.received:
                self._keeps_connection = False  # This server might drop the next one too.
                raise DroppedError("Connection lost: the service closed it.")
            raise RequestError(self._explain(error, reply))
        finally:
            if not (reply.leaves_connection_open and self._keeps_connection):
                self.close()

    def close(self) -> None:
        while self._sockets:  # After a failed handshake, TLS does not close the socket under it.
            self._sockets.pop().close()

    def _connect(self) -> None:
        """Only begins to. The first write waits until the connection is made."""
        plain = socket.socket()
        self._sockets.append(plain)
        plain.setblocking(False)
        try:
            plain.connect(self._address)
        except OSError as error:
            if error.errno != errno.EINPROGRESS:
                raise
        if self._is_secure:
            context = _tls_context(self._config["verify"], self._config["roots"])
            self._sockets.append(
                context.wrap_socket(
                    plain, server_hostname=self._host, do_handshake_on_connect=False
                )
            )

    def _request_for(self, url: str) -> bytes:
        headers = (
            f"Host: {self._authority}\r\nUser-Agent: Punto/{VERSION}\r\nConnection: keep-alive"
        )
        path = url.split("/", 3)[3]
        return f"GET /{path} HTTP/1.1\r\n{headers}\r\n\r\n".encode()

    def _explain(self, error: Exception, reply: Reply) -> str:
        if isinstance(error, EOFError):
            return "Connection lost: the reply was " + (
                "cut short." if reply.received else "never sent."
            )
        if reply.received:
            if isinstance(error, OSError):
                return "Connection lost: it broke in the middle of a reply."
            return "Bad reply: the service did not answer in HTTP."
        handshake_failure = _explain_handshake(error) if self._is_secure else ""
        return (
            handshake_failure or "Service unreachable: the connection was refused, or has no route."
        )


async def in_thread(
    threads: "list[object]", call: "Callable[..., Any]", *arguments: object
) -> "Any":
    """Make a blocking call on a thread, so that the buttons and the screen carry on."""
    outcome: list[Any] = []
    done = asyncio.ThreadSafeFlag()

    def work() -> None:
        try:
            outcome.append(call(*arguments))
        except Exception as error:
            outcome.append(error)
        threads.remove(done)
        done.set()

    _thread.stack_size(_THREAD_STACK_BYTES)
    threads.append(done)
    try:
        _thread.start_new_thread(work, ())
    except OSError:  # A thread's stack comes from outside Python's heap, and there was no room.
        threads.remove(done)
        raise RequestError("Out of memory: there was no room for a name look-up.")
    await done.wait()
    if isinstance(outcome[0], Exception):
        raise outcome[0]
    return outcome[0]


def _tls_context(verify: bool, roots_file: str) -> "Any":
    """MicroPython checks no certificate unless it is told to."""
    context: Any = tls.SSLContext(tls.PROTOCOL_TLS_CLIENT)
    context.verify_mode = tls.CERT_REQUIRED if verify else tls.CERT_NONE
    if verify:
        try:
            os.stat(roots_file)
        except OSError:
            roots_file = _OWN_ROOTS
        _load_roots(context, roots_file)
    return context


def _load_roots(context: "Any", path: str) -> None:
    size, roots = os.stat(path)[6], b""
    try:
        if size <= _ROOTS_LIMIT:
            with open(path, "rb") as file:
                roots = as_utf8(file.read(size))
        context.load_verify_locations(roots)
    except ValueError:
        # mbedTLS gives the same error for want of memory as for a certificate that is damaged.
        if path == _OWN_ROOTS:
            raise RequestError(_NO_MEMORY_FOR_TLS)
        if b"-----END CERTIFICATE-----" in roots or roots.startswith(_DER_START):
            raise RequestError(
                "Roots not loaded: there is too little memory for all of roots.pem, "
                "or a certificate in it is damaged."
            )
        raise RequestError(
            "Bad roots file: roots.pem holds no certificate that can be read, "
            "or is larger than 16 KB."
        )


def _explain_handshake(error: Exception) -> str:
    """Why a handshake failed, or "" if the error is the connection's and not TLS's."""
    if not isinstance(error, OSError):
        faults = [words for clue, words in _CERTIFICATE_FAULTS if clue in str(error)]
        return "Bad certificate: the service's certificate " + (faults or ["was refused."])[0]
    number = error.errno or 0
    if number in _NO_MEMORY:
        return _NO_MEMORY_FOR_TLS
    return f"TLS failed: the secure connection broke, with error {number}." if number <= 0 else ""
