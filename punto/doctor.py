"""Check a card service by asking it what the firmware asks, and expecting what that expects."""

import json
import re
import socket
import ssl
import threading
import time
import warnings
from collections import Counter
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from contextlib import closing
from dataclasses import dataclass
from typing import Any
from urllib.parse import urlsplit

import requests
from requests.adapters import HTTPAdapter

from firmware import VERSION
from firmware.cards import card

LIVE_API = "https://deckofcardsapi.com"
SECONDS_FOR_A_SHOE = 120

_DECKS = 8
_CODES = [card.code(number) for number in range(52)]
_SHOE_SIZE = _DECKS * len(_CODES)
_REPLY_BYTES = 2048
_BYTES_PER_CARD = 400
_NO_SUCH_DECK = "Deck ID does not exist."
_HEADERS = {"User-Agent": f"Punto/{VERSION}", "Connection": "close"}


@dataclass(frozen=True)
class Finding:
    check: str
    passed: bool
    detail: str


class _CheckError(Exception):
    """The service did something that the firmware would not accept."""


def base_url(text: str) -> str:
    """The service's address with no trailing slash. Raises ValueError, in words for the user."""
    url = text.strip().rstrip("/")
    try:
        parts = urlsplit(url)
        if parts.scheme not in ("http", "https") or not parts.hostname:
            raise ValueError("it must be http:// or https:// and then a host")
        if re.search(r"[^!-~]|[?#@\\]", url) or parts.port == 0:
            raise ValueError("it may have only a host, a port and a path, in plain ASCII")
        parts.hostname.encode("idna")
    except ValueError as error:
        raise ValueError(f"not the address of a service, such as {LIVE_API}: {error}") from error
    return parts.geturl()


def examine(url: str, roots: bytes, seconds: float = SECONDS_FOR_A_SHOE) -> Iterator[Finding]:
    """Run the checks in turn, until one fails that the rest depend on. `roots` is DER."""
    service = _Service(url, roots, seconds)
    checks: list[tuple[str, Callable[[], str]]] = [
        ("New deck", service.new_deck),
        ("First shoe", service.draw_shoe),
        ("Shuffle", service.shuffle),
        ("Second shoe", service.draw_shoe),
        ("Expired deck", service.expired_deck),
    ]
    if url.startswith("https:"):
        checks[:0] = [("TLS 1.2", service.offers_tls_1_2), ("Certificate", service.certificate)]
    for name, check in checks:
        try:
            yield Finding(name, True, _within(seconds, check))
        except (_CheckError, OSError) as error:
            yield Finding(name, False, _explain(error, seconds))
            if check != service.certificate:  # A board can be told to do without that one.
                return


def _within(seconds: float, check: Callable[[], str]) -> str:
    """One deadline for the whole check: a dripped reply outlasts any timeout on a socket."""
    outcome: Future[str] = Future()

    def run() -> None:
        try:
            outcome.set_result(check())
        except Exception as error:
            outcome.set_exception(error)

    with warnings.catch_warnings(action="ignore"):  # About the requests that do not verify.
        threading.Thread(target=run, daemon=True).start()
        return outcome.result(seconds)


class _Service:
    """Each public method is a check: it says what it saw, or raises."""

    def __init__(self, url: str, roots: bytes, seconds: float) -> None:
        self._url = url
        self._roots = roots
        self._seconds = seconds
        self._deck_id = ""
        self._last_shoe: list[str] = []

    def offers_tls_1_2(self) -> str:
        context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
        context.check_hostname = False
        context.verify_mode = ssl.CERT_NONE
        try:
            return f"on offer, with {self._shake_hands(context)}"
        except ssl.SSLError as error:
            problem = f"the handshake failed ({error.reason}), and an ESP32 has no later version"
            raise _CheckError(problem) from error

    def certificate(self) -> str:
        context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
        context.load_verify_locations(cadata=self._roots)
        try:
            self._shake_hands(context)
        except ssl.SSLCertVerificationError as error:
            problem = error.verify_message.rstrip(".")
            if "issuer" in problem or "self" in problem:
                problem = f"it leads to none of the roots ({problem}); try others with --roots"
            raise _CheckError(problem) from error
        return "in date, for this host, and verified by the roots"

    def new_deck(self) -> str:
        deck_id = self._get_success(f"new/shuffle/?deck_count={_DECKS}").get("deck_id")
        if not isinstance(deck_id, str) or not re.fullmatch(r"[a-z0-9]{12}", deck_id):
            raise _CheckError(f"the deck_id is {_quote(deck_id)}, not 12 characters of a-z and 0-9")
        self._deck_id = deck_id
        return f"deck_id {deck_id}"

    def shuffle(self) -> str:
        self._get_success(f"{self._deck_id}/shuffle/")
        return "the same deck_id serves again"

    def draw_shoe(self) -> str:
        started = time.monotonic()
        reply = self._get_success(f"{self._deck_id}/draw/?count={_SHOE_SIZE}", _SHOE_SIZE)
        shoe = _whole_shoe(reply.get("cards"))
        if shoe == self._last_shoe:
            raise _CheckError("the same order as the first shoe: is something caching replies?")
        self._last_shoe = shoe
        return f"{len(shoe)} cards, {_DECKS} of each, in {time.monotonic() - started:.1f} s"

    def expired_deck(self) -> str:
        status, body = self._get("zzzzzzzzzzzz/shuffle/")
        if status != 404 or _NO_SUCH_DECK.encode() not in body:
            raise _CheckError(
                f"status {status} with {_quote(body)}, not a 404 that says {_NO_SUCH_DECK!r}: "
                "a board would never replace its deck"
            )
        return "an unknown deck_id gets the 404 that makes a board start a new deck"

    def _shake_hands(self, context: ssl.SSLContext) -> str:
        """The cipher agreed on. A server may pick its certificate by version, so offer only 1.2."""
        context.maximum_version = ssl.TLSVersion.TLSv1_2
        parts = urlsplit(self._url)
        with (
            socket.create_connection((parts.hostname, parts.port or 443), self._seconds) as plain,
            context.wrap_socket(plain, server_hostname=parts.hostname) as secure,
        ):
            cipher = secure.cipher()
            return cipher[0] if cipher else "no cipher"

    def _get_success(self, path: str, cards: int = 0) -> dict[str, Any]:
        status, body = self._get(path, cards)
        if status != 200:
            gone = f": {_NO_SUCH_DECK}" if _NO_SUCH_DECK.encode() in body else ", not 200"
            raise _CheckError(f"status {status}{gone}")
        if body.lstrip().startswith(b"<"):
            raise _CheckError("a web page, not JSON: is there a Wi-Fi login page in the way?")
        try:
            document = json.loads(body)
        except (ValueError, RecursionError) as error:
            raise _CheckError(f"not valid JSON: {_quote(body)}") from error
        if not isinstance(document, dict):
            raise _CheckError(f"not a JSON object: {_quote(body)}")
        if document.get("success") is not True:
            reason = f": {_quote(document['error'])}" if "error" in document else ""
            raise _CheckError(f"success is not true{reason}")
        return document

    def _get(self, path: str, cards: int = 0) -> tuple[int, bytes]:
        limit = _REPLY_BYTES + _BYTES_PER_CARD * cards
        request = requests.Request("GET", f"{self._url}/api/deck/{path}", _HEADERS).prepare()
        # A bare adapter is as plain as a board: no proxy, redirects, cookies or compression.
        # It does not verify: the certificate has a check of its own, and nothing secret is sent.
        with (
            closing(HTTPAdapter()) as adapter,
            adapter.send(request, stream=True, timeout=self._seconds, verify=False) as response,
        ):
            if response.is_redirect:
                location = _quote(response.headers["Location"])
                raise _CheckError(f"a redirect to {location}, and the firmware follows none")
            if "Content-Encoding" in response.headers:
                raise _CheckError("the reply is compressed, which the firmware cannot read")
            body = bytearray()
            for piece in response.iter_content(_REPLY_BYTES):
                body += piece
                if len(body) >= limit:
                    if response.status_code == 200 and not body.lstrip().startswith(b"<"):
                        raise _CheckError(f"the reply is over the limit of {limit:,} bytes")
                    break  # An error page is better named by its status than by its size.
            return response.status_code, bytes(body)


def _whole_shoe(cards: object) -> list[str]:
    if not isinstance(cards, list):
        raise _CheckError("the reply has no list of cards")
    shoe = [str(each.get("code")) if isinstance(each, dict) else "" for each in cards]
    if len(shoe) != _SHOE_SIZE:
        raise _CheckError(f"{len(shoe)} cards, not {_SHOE_SIZE}")
    counts = Counter(shoe)
    for code in counts:
        if code not in _CODES:
            raise _CheckError(f"{_quote(code)} is not a card's code")
    [(code, count)] = counts.most_common(1)
    if count != _DECKS:
        raise _CheckError(f"{code} comes {count} times, not {_DECKS}")
    return shoe


def _quote(value: object) -> str:
    """The service's own words, cut short and made safe for a terminal."""
    text = ascii(value.decode(errors="replace") if isinstance(value, bytes) else value)
    return text if len(text) <= 80 else text[:77] + "..."


def _explain(error: BaseException, seconds: float) -> str:
    if isinstance(error, _CheckError):
        return str(error)
    if isinstance(error, requests.exceptions.ChunkedEncodingError):
        return "the reply was cut short"
    cause = error
    while deeper := cause.__cause__ or cause.__context__:  # requests wraps it several times.
        cause = deeper
    if isinstance(cause, TimeoutError):
        return f"no whole reply within {seconds:g} s"
    if isinstance(cause, socket.gaierror):
        return "the host's name could not be looked up"
    if isinstance(cause, ConnectionRefusedError):
        return "the connection was refused: is the service running?"
    if isinstance(cause, ConnectionError):
        return "the connection was closed with no reply"
    if isinstance(cause, OSError):
        return f"the connection failed: {cause.strerror or cause}"
    return f"the reply is not HTTP: {_quote(str(cause))}"
