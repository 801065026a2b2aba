"""The ways in which the stand-in can misbehave, and how much time each of them takes."""

from dataclasses import dataclass

FAULTS = {
    "error-500": "Every request gets the service's HTML error page",
    "error-500-once": "One request gets that page, then the fault switches itself off",
    "error-403": "A proxy turns every request away, with a page of several KB",
    "error-429": "A proxy says that there are too many requests",
    "error-502": "A proxy says that the service gave it a bad answer",
    "error-522": "A proxy says that the service did not answer it",
    "html-404": "Every request gets an HTML 404, though the decks still exist",
    "portal": "Every request gets a Wi-Fi login page, with status 200",
    "refused": "Connections are turned away",
    "silent": "Connections are accepted and never answered; no card is taken",
    "closed": "Connections are closed with no reply; no card is taken",
    "cut-early": "Replies break off inside their headers; no card is taken",
    "slow": "Each answer comes after 2 seconds",
    "slow-link": "Replies come at 2,000 bytes a second, so a shoe takes about 48 seconds",
    "late": "Each request takes effect, but its answer comes after 150 seconds",
    "drip": "Replies come byte by byte, 20 a second",
    "cut-short": "A draw takes its cards, and its reply breaks off halfway",
    "lost": "A draw takes its cards, and the connection closes with no reply",
    "chunked": "Good replies, in chunks",
    "no-length": "Good replies, ended only by closing the connection",
    "one-request": "Good replies, each of which says that its connection will close",
    "hangs-up": "Good replies, after each of which the connection closes with no warning",
    "lower-case": "Good replies, with header names in lower case",
    "compact": "Good replies, as JSON with no spaces",
    "huge": "A draw's reply has a megabyte of padding before its cards",
    "broken-json": "Replies are whole as HTTP, but hold only half of their JSON",
    "missing-fields": "Replies have no deck_id, cards or remaining",
    "redirect": "A 301 to a relative address, which works",
    "redirect-absolute": "A 301 to an absolute address, which works",
    "redirect-loop": "A 301 to the very address that was asked for",
    "redirect-silent": "A 301 to an address that never answers",
    "expired": "Every deck is deleted at the next request, then the fault switches itself off",
    "expired-at-draw": "The same at the next draw, so between a shuffle and its draw",
    "no-success": "A draw lists all its cards, but says success: false",
    "too-few": "A draw lists one card too few",
    "too-many": "A draw lists one card too many",
    "unknown-card": "A draw's last card has the code ZZ",
    "impossible-card": "A draw's last card becomes another, so a shoe has nine of one kind",
    "drawn-down": "Somebody else takes six cards before each draw, so a whole shoe is an overdraw",
    "bad-id": "Replies give a deck_id that is not safe in a URL",
    "tls-unknown-root": "The certificate comes from another authority",
    "tls-wrong-name": "The certificate is for another host",
    "tls-expired": "The certificate has expired",
}

ONE_OFF = frozenset({"error-500-once", "expired", "expired-at-draw"})
# Under these a careful client, which tries again, still has a good shoe within two minutes.
HARMLESS = ONE_OFF | {"slow", "slow-link", "chunked", "no-length", "lower-case", "compact"}
HARMLESS |= {"one-request", "hangs-up"}

FOREVER_MS = 6 * 3_600_000
_DELAYS_MS = {"slow": 2_000, "late": 150_000, "silent": FOREVER_MS}
_BYTES_PER_SECOND = {"slow-link": 2_000, "drip": 20}


@dataclass(frozen=True)
class Pacing:
    """How long a reply waits, how fast it then flows, and whether a connection is made at all."""

    delay_ms: int = 0
    bytes_per_second: int | None = None
    refused: bool = False


def pacing_under(faults: frozenset[str]) -> Pacing:
    return Pacing(
        max((delay for name, delay in _DELAYS_MS.items() if name in faults), default=0),
        min((rate for name, rate in _BYTES_PER_SECOND.items() if name in faults), default=None),
        "refused" in faults,
    )
