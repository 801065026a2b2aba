"""TLS: which certificates to trust, and why a handshake failed."""

import errno
import os

import tls
from micropython import const

from firmware import FOLDER
from firmware.troubles import RequestError

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

_ROOTS_LIMIT = const(16_384)
_PIECE_BYTES = const(256)
_END = const(b"-----END CERTIFICATE-----")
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
            for root in _each_root(roots_file):
                settings.load_verify_locations(root)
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


def _each_root(path: str) -> "Iterator[bytes]":
    """From the user's file, or else Punto's own. The heap may have no gap for a whole file."""
    try:
        size = os.stat(path)[6]
    except OSError:
        path = FOLDER + "assets/roots.pem"
        size = os.stat(path)[6]
    if size > _ROOTS_LIMIT:
        raise ValueError
    text, has_found_one = b"", False
    with open(path, "rb") as file:
        is_utf16 = file.read(2) in (b"\xff\xfe", b"\xfe\xff")
        file.seek(0)
        while piece := file.read(_PIECE_BYTES):
            # Notepad's UTF-16 is ASCII with a zero beside each letter.
            text += piece.replace(b"\0", b"") if is_utf16 else piece
            if _END in text:
                root, _, text = text.partition(_END)
                has_found_one = True
                yield root + _END + b"\n"
    if not has_found_one:
        yield text  # It may be one certificate in DER.
