"""Whether a board could shake hands with the service, and trust it."""

import socket
import ssl
from urllib.parse import urlsplit

from punto.doctor.failures import CheckError


class TlsChecks:
    """Each public method is a check: it says what it saw, or raises."""

    def __init__(self, url: str, roots: bytes, seconds: float) -> None:
        self._url = url
        self._roots = roots
        self._seconds = seconds

    def offers_tls_1_2(self) -> str:
        context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
        context.check_hostname = False
        context.verify_mode = ssl.CERT_NONE
        try:
            return f"on offer, with {self._shake_hands(context)}"
        except ssl.SSLError as error:
            problem = f"the handshake failed ({error.reason}), and an ESP32 has no later version"
            raise CheckError(problem) from error

    def certificate(self) -> str:
        context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
        context.load_verify_locations(cadata=self._roots)
        try:
            self._shake_hands(context)
        except ssl.SSLCertVerificationError as error:
            problem = error.verify_message.rstrip(".")
            if "issuer" in problem or "self" in problem:
                problem = f"it leads to none of the roots ({problem}); try others with --roots"
            raise CheckError(problem) from error
        return "in date, for this host, and verified by the roots"

    def _shake_hands(self, context: ssl.SSLContext) -> str:
        """The cipher agreed on. A server may pick its certificate by version, so offer only 1.2."""
        context.maximum_version = ssl.TLSVersion.TLSv1_2
        parts = urlsplit(self._url)
        with (
            socket.create_connection((parts.hostname, parts.port or 443), self._seconds) as plain,
            context.wrap_socket(plain, server_hostname=parts.hostname) as secure,
        ):
            cipher = secure.cipher()
            return cipher[0] if cipher else "no cipher"
