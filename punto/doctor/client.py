"""Makes requests as a board does, and refuses the replies that a board would."""

import json
from contextlib import closing
from typing import Any

import requests
from requests.adapters import HTTPAdapter

from firmware import VERSION
from punto.doctor.failures import CheckError, quote

NO_SUCH_DECK = "Deck ID does not exist."

_REPLY_BYTES = 2048
_BYTES_PER_CARD = 400
_HEADERS = {"User-Agent": f"Punto/{VERSION}", "Connection": "close"}


class Client:
    def __init__(self, url: str, seconds: float) -> None:
        self._url = url
        self._seconds = seconds

    def get_success(self, path: str, cards: int = 0) -> dict[str, Any]:
        status, body = self.get(path, cards)
        if status != 200:
            gone = f": {NO_SUCH_DECK}" if NO_SUCH_DECK.encode() in body else ", not 200"
            raise CheckError(f"status {status}{gone}")
        if body.lstrip().startswith(b"<"):
            raise CheckError("a web page, not JSON: is there a Wi-Fi login page in the way?")
        try:
            document = json.loads(body)
        except (ValueError, RecursionError) as error:
            raise CheckError(f"not valid JSON: {quote(body)}") from error
        if not isinstance(document, dict):
            raise CheckError(f"not a JSON object: {quote(body)}")
        if document.get("success") is not True:
            reason = f": {quote(document['error'])}" if "error" in document else ""
            raise CheckError(f"success is not true{reason}")
        return document

    def get(self, path: str, cards: int = 0) -> tuple[int, bytes]:
        limit = _REPLY_BYTES + _BYTES_PER_CARD * cards
        request = requests.Request("GET", f"{self._url}/api/deck/{path}", _HEADERS).prepare()
        # A bare adapter is as plain as a board: no proxy, redirects, cookies or compression.
        # It does not verify: the certificate has a check of its own, and nothing secret is sent.
        with (
            closing(HTTPAdapter()) as adapter,
            adapter.send(request, stream=True, timeout=self._seconds, verify=False) as response,
        ):
            if response.is_redirect:
                location = quote(response.headers["Location"])
                raise CheckError(f"a redirect to {location}, and the firmware follows none")
            if "Content-Encoding" in response.headers:
                raise CheckError("the reply is compressed, which the firmware cannot read")
            body = bytearray()
            for piece in response.iter_content(_REPLY_BYTES):
                body += piece
                if len(body) >= limit:
                    if response.status_code == 200 and not body.lstrip().startswith(b"<"):
                        raise CheckError(f"the reply is over the limit of {limit:,} bytes")
                    break  # An error page is better named by its status than by its size.
            return response.status_code, bytes(body)
