"""The serving side of HTTP, as far as one page with forms needs it."""

import binascii
import errno

from micropython import const

from firmware.portal.connection import Connection

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Iterable

_MOST_LINE_BYTES = const(512)
_MOST_HEAD_BYTES = const(4096)
_MOST_BODY_BYTES = const(1024)
_KEPT_HEADERS = (b"host", b"origin", b"content-length", b"transfer-encoding")
_BAD_REQUEST = "400 Bad Request"

# A phone must not cache the answer to its probe. The policy lets the page run and load nothing.
_COMMON_HEADERS = (
    "Content-Type: text/html; charset=utf-8\r\n"
    "Cache-Control: no-store\r\n"
    "Content-Security-Policy: default-src 'none'; style-src 'unsafe-inline'; img-src data:; "
    "form-action 'self'; frame-ancestors 'none'\r\n"
    "Connection: close\r\n"
)


class RefusedError(Exception):
    """Its argument is the status to answer with, such as "400 Bad Request"."""


class Request:
    def __init__(self, method: str, path: str, headers: "dict[str, str]", form: bytes) -> None:
        self.method = method
        self.path = path
        self.headers = headers
        self._form = form

    def field(self, name: str) -> str:
        """A field of the form, or "" if it was not sent."""
        for pair in self._form.split(b"&"):
            key, _, value = pair.partition(b"=")
            if key == name.encode():
                return _unquoted(value)
        return ""


class Response:
    """The body is a string, or lines that are made one at a time while they are sent."""

    def __init__(self, status: str, body: "str | Iterable[str]", location: str = "") -> None:
        self.status = status
        self.body = body
        self.location = location


async def read_request(connection: Connection) -> Request:
    """Raises RefusedError for a request that is too large, too slow or malformed."""
    try:
        method, target, headers = await _read_head(connection)
        body = await connection.read(_body_length(headers))
    except ValueError:
        raise RefusedError(_BAD_REQUEST)
    except OSError as error:
        if error.args[0] == errno.ETIMEDOUT:
            raise RefusedError("408 Request Timeout")
        raise
    path, _, query = target.partition("?")
    return Request(method, path, headers, body if method == "POST" else query.encode())


async def send(connection: Connection, response: Response, with_body: bool = True) -> None:
    head = f"HTTP/1.1 {response.status}\r\n{_COMMON_HEADERS}"
    if response.location:
        head += f"Location: {response.location}\r\n"
    body = response.body
    if isinstance(body, str):
        head += f"Content-Length: {len(body.encode())}\r\n"
        body = [body]
    connection.renew_deadline()
    await connection.write((head + "\r\n").encode())
    if with_body:
        for line in body:
            await connection.write(line.encode())


def quoted(text: str) -> str:
    """Text as the value of a field in a URL."""
    return "".join(f"%{byte:02X}" for byte in text.encode())


async def _read_head(connection: Connection) -> "tuple[str, str, dict[str, str]]":
    line = await connection.read_line(_MOST_LINE_BYTES)
    if not line.endswith(b"\n"):
        raise RefusedError("414 URI Too Long")
    method, target, version = line.decode().split()
    if not version.startswith("HTTP/1."):
        raise ValueError
    if method not in ("GET", "HEAD", "POST"):
        raise RefusedError("501 Not Implemented")

    headers: dict[str, str] = {}
    size = len(line)
    while size <= _MOST_HEAD_BYTES:
        is_new_line = line.endswith(b"\n")
        line = await connection.read_line(_MOST_LINE_BYTES)
        size += len(line)
        if not is_new_line:
            continue  # This is the rest of a long header, such as cookies, which is not needed.
        if not line.strip():
            return method, target, headers
        name, value = line.split(b":", 1)
        if name.lower() in _KEPT_HEADERS:
            headers[name.lower().decode()] = value.strip().decode()
    raise RefusedError("431 Request Header Fields Too Large")


def _body_length(headers: "dict[str, str]") -> int:
    if "transfer-encoding" in headers:
        raise RefusedError("411 Length Required")
    digits = headers.get("content-length", "0")
    if not digits.isdigit():
        raise ValueError
    length = int(digits)
    if length > _MOST_BODY_BYTES:
        raise RefusedError("413 Content Too Large")
    return length


def _unquoted(value: bytes) -> str:
    pieces = value.replace(b"+", b" ").split(b"%")
    raw = pieces[0]
    try:
        for piece in pieces[1:]:
            if len(piece) < 2:
                raise ValueError
            raw += binascii.unhexlify(piece[:2]) + piece[2:]
        return raw.decode()
    except ValueError:
        raise RefusedError(_BAD_REQUEST)
