"""Runs the checks in order, each against a deadline."""

import threading
import warnings
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from dataclasses import dataclass

from punto.doctor.client import Client
from punto.doctor.deck_checks import DeckChecks
from punto.doctor.failures import CheckError, explain
from punto.doctor.tls_checks import TlsChecks

SECONDS_FOR_A_SHOE = 120


@dataclass(frozen=True)
class Finding:
    check: str
    passed: bool
    detail: str
    advice: str = ""


def examine(url: str, roots: bytes, seconds: float = SECONDS_FOR_A_SHOE) -> Iterator[Finding]:
    """Run the checks in turn, until one fails that the rest depend on. `roots` is DER."""
    tls, deck = TlsChecks(url, roots, seconds), DeckChecks(Client(url, seconds))
    checks: list[tuple[str, Callable[[], str]]] = [
        ("New deck", deck.new_deck),
        ("First shoe", deck.draw_shoe),
        ("Shuffle", deck.shuffle),
        ("Second shoe", deck.draw_shoe),
        ("Expired deck", deck.expired_deck),
    ]
    if url.startswith("https:"):
        checks[:0] = [("TLS 1.2", tls.offers_tls_1_2), ("Certificate", tls.certificate)]
    for name, check in checks:
        try:
            yield Finding(name, True, _within(seconds, check))
        except (CheckError, OSError) as error:
            yield Finding(name, False, explain(error, seconds))
            if check != tls.certificate:  # A board can play with "verify": false.
                return


def _within(seconds: float, check: Callable[[], str]) -> str:
    """One deadline for the whole check: a dripped reply outlasts any timeout on a socket."""
    outcome: Future[str] = Future()

    def run() -> None:
        try:
            outcome.set_result(check())
        except Exception as error:
            outcome.set_exception(error)

    with warnings.catch_warnings(action="ignore"):  # urllib3 warns of unverified requests.
        threading.Thread(target=run, daemon=True).start()
        return outcome.result(seconds)
