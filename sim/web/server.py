"""Serves a site from memory, on loopback."""

import threading
from collections.abc import Mapping
from contextlib import suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import PurePosixPath
from typing import Self

# Not `mimetypes`, as Windows's registry can make that call a script plain text.
_TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".json": "application/json",
    ".png": "image/png",
    ".txt": "text/plain; charset=utf-8",
    ".wasm": "application/wasm",
}
_STOP_WITHIN_S = 0.1


class SiteServer(ThreadingHTTPServer):
    """Serves `files` for the length of a `with` block. Raises OSError if the port is taken.

    A save names the service that its shoe came from, so that name must not change from run to run.
    The page therefore asks this server for cards, and is sent on to `card_service`.
    """

    request_queue_size = 32  # A browser asks for a page's modules all at once.

    def __init__(self, port: int = 0) -> None:
        super().__init__(("127.0.0.1", port), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.files: Mapping[str, bytes] = {}
        self.card_service: str | None = None

    def __enter__(self) -> Self:
        threading.Thread(target=self.serve_forever, args=[_STOP_WITHIN_S], daemon=True).start()
        return self

    def __exit__(self, *exception: object) -> None:
        self.shutdown()
        self.server_close()


class _Handler(BaseHTTPRequestHandler):
    server: SiteServer

    def handle(self) -> None:
        with suppress(ConnectionError):  # The tab was closed.
            super().handle()

    def do_GET(self) -> None:
        name = self.path.partition("?")[0].removeprefix("/")
        if not name or name.endswith("/"):
            name += "index.html"
        if name in self.server.files:
            kind = _TYPES.get(PurePosixPath(name).suffix, "application/octet-stream")
            self._reply(HTTPStatus.OK, "Content-Type", kind, self.server.files[name])
        elif name.startswith("api/") and self.server.card_service:
            self._reply(HTTPStatus.FOUND, "Location", self.server.card_service + self.path)
        else:
            self.send_error(HTTPStatus.NOT_FOUND)

    def log_message(self, *details: object) -> None:
        """Requests are not logged."""

    def _reply(self, status: HTTPStatus, header: str, value: str, body: bytes = b"") -> None:
        self.send_response(status)
        self.send_header(header, value)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)
