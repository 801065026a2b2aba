"""HTTP requests and replies, and their form on the wire."""

import http.client
import io
from dataclasses import dataclass, field
from http import HTTPStatus
from urllib.parse import parse_qsl

_MAX_REQUEST_BYTES = 65536  # For the first line, and again for a form.
_CHUNK_BYTES = 1369  # An odd size, so that chunks end in the middle of card codes.


@dataclass(frozen=True)
class Request:
    method: str
    target: str  # The path with its query.
    form: str = ""
    keeps_alive: bool = False  # Whether it asks for its connection to be kept.

    @property
    def path(self) -> str:
        return self.target.partition("?")[0]

    @property
    def parameters(self) -> dict[str, str]:
        """As at the real service, a POST ignores its query."""
        text = self.form if self.method == "POST" else self.target.partition("?")[2]
        return dict(parse_qsl(text, keep_blank_values=True))


@dataclass(frozen=True)
class Reply:
    status: int
    body: bytes
    content_type: str = "text/html"
    headers: dict[str, str] = field(default_factory=dict)


def page(status: int, title: str, size: int) -> Reply:
    """An HTML page, padded to the size of the one that it stands for."""
    html = f"<!doctype html>\n<html><title>{title}</title><h1>{title}</h1></html>\n"
    return Reply(status, html.ljust(size).encode())


def redirect(location: str) -> Reply:
    return Reply(301, b"", "text/html; charset=utf-8", {"Location": location})


def read_request(stream: io.BufferedIOBase) -> Request:
    """Raises ValueError for anything but an HTTP request of a sane size."""
    method, target, version = stream.readline(_MAX_REQUEST_BYTES).decode("ascii").split()
    if not version.startswith("HTTP/1."):
        raise ValueError(f"not HTTP/1: {version}")
    try:
        headers = http.client.parse_headers(stream)
    except http.client.HTTPException as error:
        raise ValueError(error) from error
    length = int(headers.get("Content-Length", 0))
    if not 0 <= length <= _MAX_REQUEST_BYTES:
        raise ValueError(f"a form of {length} bytes")
    keeps_alive = headers.get("Connection", "").lower() == "keep-alive"
    return Request(method, target, stream.read(length).decode(), keeps_alive)


def encode(
    reply: Reply, faults: frozenset[str] = frozenset(), keeps_alive: bool = False
) -> tuple[bytes, bytes]:
    """The head and the body as they are sent."""
    headers = {"Content-Type": reply.content_type, **reply.headers}
    headers["Connection"] = "keep-alive" if keeps_alive else "close"
    headers["Access-Control-Allow-Origin"] = "*"  # As the service does, so any page may call it.
    body = reply.body
    if "chunked" in faults:
        headers["Transfer-Encoding"] = "chunked"
        chunks = [body[at : at + _CHUNK_BYTES] for at in range(0, len(body), _CHUNK_BYTES)]
        body = b"".join(b"%x\r\n%s\r\n" % (len(chunk), chunk) for chunk in [*chunks, b""])
    elif "no-length" not in faults:
        headers["Content-Length"] = str(len(body))
    if "lower-case" in faults:
        headers = {name.lower(): value for name, value in headers.items()}
    lines = [f"HTTP/1.1 {reply.status} {_reason(reply.status)}"]
    lines += [f"{name}: {value}" for name, value in headers.items()]
    return "\r\n".join([*lines, "", ""]).encode(), body


def _reason(status: int) -> str:
    try:
        return HTTPStatus(status).phrase
    except ValueError:
        return ""  # A proxy's own status, such as 522, has none.
