"""Opens a connection, with TLS if the URL asks for it, and prepares a GET."""

import errno
import os
import socket

from firmware import FOLDER, VERSION
from firmware.net.http import STATUS_LINE, UNTIL_CLOSED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from firmware.net.exchange import Exchange

_ROOTS_LIMIT = 16_384


def start(exchange: "Exchange", config: "dict[str, Any]", path: str) -> None:
    """The caller closes the exchange, come what may."""
    scheme, _, authority, target = (config["api"] + path).split("/", 3)
    exchange.received, exchange.unread = 0, b""
    exchange.stage, exchange.length, exchange.is_chunked = STATUS_LINE, UNTIL_CLOSED, False
    context = _tls_context(config) if scheme == "https:" else None
    exchange.link = exchange.socket = socket.socket()
    exchange.link.setblocking(False)
    try:
        exchange.link.connect(exchange.address)
    except OSError as error:
        if error.errno != errno.EINPROGRESS:
            raise
    if context:
        host = authority.split(":")[0]
        exchange.link = context.wrap_socket(
            exchange.link, server_hostname=host, do_handshake_on_connect=False
        )
    headers = f"Host: {authority}\r\nUser-Agent: Punto/{VERSION}\r\nConnection: close"
    exchange.unsent = f"GET /{target} HTTP/1.1\r\n{headers}\r\n\r\n".encode()


def _tls_context(config: "dict[str, Any]") -> "Any":
    """MicroPython checks no certificate unless it is told to."""
    import tls

    context: Any = tls.SSLContext(tls.PROTOCOL_TLS_CLIENT)
    context.verify_mode = tls.CERT_REQUIRED if config["verify"] else tls.CERT_NONE
    if config["verify"]:
        context.load_verify_locations(_read_roots(config["roots"]))
    return context


def _read_roots(path: str) -> bytes:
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
