"""TLS: which certificates to trust, and why a handshake failed."""

import errno
import os

import tls
from micropython import const

from firmware import FOLDER
from firmware.troubles import RequestError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_ROOTS_LIMIT = const(16_384)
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


def context(verify: bool, roots_file: str) -> "Any":
    """MicroPython checks no certificate unless it is told to."""
    settings: Any = tls.SSLContext(tls.PROTOCOL_TLS_CLIENT)
    settings.verify_mode = tls.CERT_REQUIRED if verify else tls.CERT_NONE
    if verify:
        try:
            settings.load_verify_locations(_read_roots(roots_file))
        except ValueError:
            raise RequestError(
                "Bad roots file: roots.pem holds no certificate that can be read, "
                "or is larger than 16 KB, or memory ran out."
            )
    return settings


def explain(error: Exception) -> str:
    """Why a handshake failed, or "" if the error is the connection's and not TLS's."""
    if not isinstance(error, OSError):
        faults = [words for clue, words in _CERTIFICATE_FAULTS if clue in str(error)]
        return "Bad certificate: the service's certificate " + (faults or ["was refused."])[0]
    number = error.errno or 0
    if number in _NO_MEMORY:
        return "No memory for TLS: a secure connection needs about 42 KB."
    return f"TLS failed: the secure connection broke, with error {number}." if number <= 0 else ""


def _read_roots(path: str) -> bytes:
    """The user's file if there is one, or else Punto's own."""
    try:
        size = os.stat(path)[6]
    except OSError:
        path = FOLDER + "assets/roots.pem"
        size = os.stat(path)[6]
    if size > _ROOTS_LIMIT:
        raise ValueError
    with open(path, "rb") as file:
        roots: bytes = file.read(size)
    # Notepad's UTF-16 is ASCII with a zero beside each letter.
    return roots[2:].replace(b"\0", b"") if roots[:2] in (b"\xff\xfe", b"\xfe\xff") else roots
