"""Reading a file of root certificates."""

import io
import re
import ssl
from base64 import b64decode
from pathlib import Path

import firmware
from punto.reading.files import read_bytes
from sim.text import lines

SHIPPED = Path(firmware.__file__).parent / "assets" / "roots.pem"
MAX_BYTES = 1_000_000

_CERTIFICATE = re.compile(r"-----BEGIN CERTIFICATE-----(.*?)(?:-----END CERTIFICATE-----|\Z)", re.S)


def read_roots(file: Path) -> bytes:
    """The file's certificates as DER, end to end. Raises ValueError, in words for the user."""
    try:
        data = read_bytes(file, MAX_BYTES)
    except OSError as error:
        raise ValueError(f"Cannot read {file}: {error.strerror}.") from error
    blocks = []
    try:
        blocks = _CERTIFICATE.findall("\n".join(lines(io.BytesIO(data), MAX_BYTES)))
        roots = b"".join(map(b64decode, blocks)) or data  # With no PEM in it, it may be DER.
        ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT).load_verify_locations(cadata=roots)
    except (ssl.SSLError, ValueError) as error:
        problem = "a damaged certificate" if blocks else "no BEGIN CERTIFICATE block"
        raise ValueError(f"{file} is not a usable file of roots: it has {problem}.") from error
    return roots
