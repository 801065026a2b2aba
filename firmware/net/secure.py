"""TLS that checks the server's certificate, which MicroPython does not do unless told to."""

import os
import ssl
import time

import ntptime

from firmware import FOLDER
from firmware.net.background import in_thread
from firmware.net.errors import NetError

_EARLIEST_YEAR = 2025  # The clock starts at 2000.
_ROOTS_LIMIT = 16_384
_NO_MEMORY = (12, -0x7F00, -0x2880, -0x10)  # ENOMEM, and mbedTLS's own codes for it.


async def client_context(verify: bool, own_roots: str) -> ssl.SSLContext:
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    if verify:
        await _set_clock()
        context.verify_mode = ssl.CERT_REQUIRED
        try:
            context.load_verify_locations(cadata=_read_roots(own_roots))
        except ValueError:
            raise NetError("Bad roots file: roots.pem holds no certificate that can be read.")
    return context


def explain(error: Exception) -> NetError:
    """Why the handshake failed. A refused certificate is a ValueError in mbedTLS's words."""
    if isinstance(error, OSError):
        if error.errno in _NO_MEMORY:
            return NetError("No memory for TLS: a secure connection needs about 42 KB.")
        return NetError(f"TLS failed: the secure connection broke, with error {error.errno}.")
    for clue, words in (
        ("trusted CA", "comes from an unknown root. Update roots.pem."),
        ("match", "is for the wrong host name."),
        ("expired", "has expired."),
        ("future", "is not valid yet, or the clock is wrong."),
    ):
        if clue in str(error):
            return NetError("Bad certificate: the service's certificate " + words)
    return NetError("Bad certificate: the service's certificate was refused.")


async def _set_clock() -> None:
    if time.gmtime()[0] < _EARLIEST_YEAR:
        try:
            await in_thread(ntptime.settime)
        except (OSError, OverflowError, ValueError):
            raise NetError(
                "Clock not set: no time server answered, and certificates need the date."
            )


def _read_roots(own_roots: str) -> bytes:
    try:
        size = os.stat(own_roots)[6]
    except OSError:
        own_roots, size = FOLDER + "assets/roots.pem", 0
    if size > _ROOTS_LIMIT:
        raise NetError("Bad roots file: roots.pem is larger than 16 KB.")
    with open(own_roots, "rb") as file:
        roots = file.read()
    # Notepad's UTF-16 is ASCII with a zero beside each letter.
    return roots[2:].replace(b"\0", b"") if roots[:2] in (b"\xff\xfe", b"\xfe\xff") else roots
