"""Certificates from a throw-away authority: a good one, and one for each TLS fault."""

import ssl
from datetime import UTC, datetime

HOST_NAME = "cards.punto.test"

_NAMES = (HOST_NAME, "localhost", "127.0.0.1")
_ISSUED = datetime(2020, 1, 1, tzinfo=UTC)  # Later than an ESP32's unset clock, as a real one is.
_EXPIRED = datetime(2021, 1, 1, tzinfo=UTC)


class Certificates:
    def __init__(self) -> None:
        import trustme  # Slow to import, and most runs are plain HTTP.

        authority = trustme.CA()
        self.root_pem = authority.cert_pem.bytes()
        self._good = authority.issue_cert(*_NAMES, not_before=_ISSUED)
        self._bad = {
            "tls-unknown-root": trustme.CA().issue_cert(*_NAMES, not_before=_ISSUED),
            "tls-wrong-name": authority.issue_cert("other.punto.test", not_before=_ISSUED),
            "tls-expired": authority.issue_cert(*_NAMES, not_before=_ISSUED, not_after=_EXPIRED),
        }

    def context(self, faults: frozenset[str]) -> ssl.SSLContext:
        certificate = next((bad for name, bad in self._bad.items() if name in faults), self._good)
        context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        certificate.configure_cert(context)
        return context
