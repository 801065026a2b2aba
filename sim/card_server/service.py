"""From a request to the bytes that answer it: the API, with the faults that are on laid over it."""

import json
from dataclasses import replace

from sim.card_server import api
from sim.card_server.decks import Decks
from sim.card_server.messages import Reply, Request, encode, page, redirect

SILENT_PATH = "/silent/"

_MOVED = "/moved"  # Redirects lead to a second copy of the API under this prefix.
_BAD_ID = "../a b?c#&\r\n"  # Twelve characters, so that a check of the length alone passes it.
_CLOSING = (
    "silent",
    "closed",
    "cut-early",
    "cut-short",
    "lost",
    "no-length",
    "one-request",
    "hangs-up",
)
_PAGES = {
    "error-500": api.SERVER_ERROR,
    "error-500-once": api.SERVER_ERROR,
    "error-403": page(403, "Access denied", 4500),
    "error-429": replace(page(429, "Too many requests", 3200), headers={"Retry-After": "60"}),
    "error-502": page(502, "Bad gateway", 6300),
    "error-522": page(522, "Connection timed out", 7100),
    "html-404": api.NOT_FOUND,
    "portal": page(200, "Sign in to use this Wi-Fi", 2400),
}


def due(faults: frozenset[str], request: Request) -> frozenset[str]:
    """The faults that bear on this request: some of them wait for a draw."""
    if api.drawn_deck_id(_unmoved(request)):
        return faults
    return faults - {"expired-at-draw", "cut-short", "lost"}


def keeps_connection(request: Request, faults: frozenset[str]) -> bool:
    """Whether another request may follow this one's answer. `faults` are those that are `due`."""
    return request.keeps_alive and faults.isdisjoint(_CLOSING) and request.path != SILENT_PATH


def respond(decks: Decks, request: Request, faults: frozenset[str], own_url: str) -> bytes:
    """All that is sent in answer. `faults` are those that are `due`."""
    if faults & {"expired", "expired-at-draw"}:
        decks.expire_all()
    if faults & {"silent", "closed"} or request.path == SILENT_PATH:
        return b""
    if "cut-early" in faults:
        return b"HTTP/1.1 200 OK\r\nContent-Type: appl"
    reply = _diversion(request, faults, own_url) or _from_api(decks, _unmoved(request), faults)
    says_it_keeps = request.keeps_alive and faults.isdisjoint({"no-length", "one-request"})
    head, body = encode(reply, faults, says_it_keeps)
    if "lost" in faults:
        return b""
    if "cut-short" in faults:
        body = body[: len(body) // 2]
    return head if request.method == "HEAD" else head + body


def _unmoved(request: Request) -> Request:
    return replace(request, target=request.target.removeprefix(_MOVED))


def _diversion(request: Request, faults: frozenset[str], own_url: str) -> Reply | None:
    """The reply, if the request never reaches the API."""
    for fault, reply in _PAGES.items():
        if fault in faults:
            return reply
    if not request.path.startswith("/api/"):
        return None  # So "//elsewhere" is never echoed as a place to go.
    locations = {
        "redirect-loop": request.target,
        "redirect-silent": SILENT_PATH,
        "redirect-absolute": own_url + _MOVED + request.target,
        "redirect": _MOVED + request.target,
    }
    return next((redirect(to) for fault, to in locations.items() if fault in faults), None)


def _from_api(decks: Decks, request: Request, faults: frozenset[str]) -> Reply:
    if "drawn-down" in faults and (deck := decks.find(api.drawn_deck_id(request) or "")):
        deck.draw(6)
    answer = api.answer(decks, request)
    if isinstance(answer, Reply):
        return answer
    separators = (",", ":") if "compact" in faults else None
    body = json.dumps(_falsified(answer, faults), separators=separators).encode()
    if "broken-json" in faults:
        body = body[: len(body) // 2]
    return Reply(404 if answer is api.NO_SUCH_DECK else 200, body, "application/json")


def _falsified(honest: api.Document, faults: frozenset[str]) -> api.Document:
    document = dict(honest)
    if document.get("cards"):
        document["cards"] = _falsified_cards(document["cards"], faults)
        if "no-success" in faults:
            document["success"] = False
        if "huge" in faults:
            document = {"padding": "x" * 2**20} | document
    if "bad-id" in faults and "deck_id" in document:
        document["deck_id"] = _BAD_ID
    if "missing-fields" in faults:
        for name in ("deck_id", "cards", "remaining"):
            document.pop(name, None)
    return document


def _falsified_cards(honest: list[api.Document], faults: frozenset[str]) -> list[api.Document]:
    cards = list(honest)
    if "impossible-card" in faults:
        cards[-1] = api.describe("KH" if cards[-1]["code"] == "AS" else "AS")
    if "unknown-card" in faults:
        cards[-1] = cards[-1] | {"code": "ZZ"}
    if "too-many" in faults:
        cards.append(cards[0])
    if "too-few" in faults:
        del cards[0]
    return cards
