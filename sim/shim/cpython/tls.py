"""MicroPython's `tls` on top of OpenSSL: TLS 1.2 at most, and mbedTLS's kinds of error."""

import re
import ssl
from collections.abc import Callable
from typing import Any, TypeVar

from sim.shim.cpython.streams import POLLIN, POLLOUT

PROTOCOL_TLS_CLIENT = 0
CERT_NONE = 0
CERT_REQUIRED = 2

_T = TypeVar("_T")
_PEM = re.compile(rb"-----BEGIN CERTIFICATE-----[\w\s+/=]+-----END CERTIFICATE-----")
_MBEDTLS_FATAL_ALERT = -0x7780
_REFUSALS = {  # By OpenSSL's verify code: the phrases that the firmware looks for.
    9: "validity starts in the future",
    10: "validity has expired",
    62: "name does not match",
    64: "name does not match",
}


class SSLContext:
    def __init__(self, protocol: int) -> None:
        self.verify_mode = CERT_NONE
        self._context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
        self._context.maximum_version = ssl.TLSVersion.TLSv1_2

    def load_verify_locations(self, cadata: bytes) -> None:
        try:
            self._context.load_verify_locations(
                cadata=b"\n".join(_PEM.findall(cadata)).decode() or cadata
            )
        except ssl.SSLError as error:
            raise ValueError("invalid cert") from error

    def wrap_socket(
        self, plain: Any, server_hostname: str, do_handshake_on_connect: bool
    ) -> "_Secure":
        if self.verify_mode == CERT_NONE:
            self._context.check_hostname = False
            self._context.verify_mode = ssl.CERT_NONE
        return _Secure(self._context, plain, server_hostname)


class _Secure:
    def __init__(self, context: ssl.SSLContext, plain: Any, host: str) -> None:
        self._plain = plain
        self._incoming, self._outgoing = ssl.MemoryBIO(), ssl.MemoryBIO()
        self._tls = context.wrap_bio(self._incoming, self._outgoing, server_hostname=host)
        self._unsent = b""
        self._is_starved = False
        self.close = plain.close

    def ioctl(self, request: int, flags: int) -> int:
        if not self._is_starved:
            return flags
        return flags if self._plain.ioctl(request, POLLOUT if self._unsent else POLLIN) else 0

    def read(self, size: int) -> bytes | None:
        def read_or_end() -> bytes:
            try:
                return self._tls.read(size)
            except (ssl.SSLZeroReturnError, ssl.SSLEOFError):
                return b""

        return self._attempt(read_or_end)

    def write(self, data: bytes) -> int | None:
        return self._attempt(lambda: self._tls.write(data))

    def _attempt(self, operation: Callable[[], _T]) -> _T | None:
        if self._is_starved and not self._unsent:
            received = self._plain.read(4096)
            if received:
                self._incoming.write(received)
            elif received is not None:
                self._incoming.write_eof()
        try:
            result, self._is_starved = operation(), False
        except ssl.SSLWantReadError:
            result, self._is_starved = None, True
        except ssl.SSLCertVerificationError as error:
            raise ValueError(
                _REFUSALS.get(error.verify_code, "not signed by a trusted CA")
            ) from None
        except ssl.SSLError:
            raise OSError(_MBEDTLS_FATAL_ALERT, "TLS error") from None
        self._unsent += self._outgoing.read()
        if self._unsent:
            self._unsent = self._unsent[self._plain.write(self._unsent) or 0 :]
        return result
