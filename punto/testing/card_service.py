"""The `card_api` fixture: a test's hold on the stand-in for deckofcardsapi.com."""

from collections.abc import Sequence
from contextlib import ExitStack
from typing import Self

from firmware.cards import card
from punto.reading.cards import parse_cards
from sim.card_server import FAULTS, CardServer
from sim.device import Device
from sim.errors import SimulatorError
from sim.stacking import stacked


def card_codes(cards: str | Sequence[str]) -> list[str]:
    """The service's codes, from "AS 10H", "AS,0H" or a list of them."""
    text = cards if isinstance(cards, str) else " ".join(cards)
    return [card.code(number) for number in parse_cards(text)]


class CardApi:
    """Stands for the server of the test's latest device, or for one of its own until there is one.

    A device brings its own server, which keeps its decks in the device's folder and runs on the
    device's clock. All of a test's servers share one set of faults and one list of requests.
    """

    def __init__(self) -> None:
        self.requests: list[str] = []  # The path and query of each, oldest first.
        self._faults: set[str] = set()
        self._server: CardServer | None = None
        self._device: Device | None = None
        self._next_cards: list[str] = []
        self._stacking_failure: SimulatorError | None = None
        self._cleanup = ExitStack()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self._cleanup.close()
        if self._stacking_failure:
            raise self._stacking_failure

    @property
    def url(self) -> str:
        """Such as http://127.0.0.1:40123. The service is under /api/deck/."""
        server = self._server or self._adopt(self._cleanup.enter_context(CardServer(seed=1)))
        return server.url

    def fault(self, name: str, is_on: bool = True) -> None:
        """Switch one of the service's faults."""
        if name not in FAULTS:
            raise ValueError(
                f"the card service has no fault named {name!r}: use {', '.join(FAULTS)}"
            )
        if is_on:
            self._faults.add(name)
        else:
            self._faults.discard(name)

    def stack(self, cards: str | Sequence[str]) -> None:
        """Make these the first cards dealt from the next shoe that is shuffled."""
        self._next_cards = card_codes(cards)
        if self._server:
            self._server.stack = self._stacked

    def serve(self, device: Device) -> None:
        """Become the service behind a device that has not booted yet."""
        if server := device.hardware.stand_in:
            if server.stack and self._next_cards:
                raise ValueError("give `cards=` or call `card_api.stack`, not both")
            self._device = device
            self._adopt(server)

    def _adopt(self, server: CardServer) -> CardServer:
        self._faults |= server.faults
        server.faults, server.requests = self._faults, self.requests
        if self._next_cards:
            server.stack = self._stacked
        self._server = server
        return server

    def _stacked(self, shoe: list[str]) -> list[str]:
        """This runs on the server's thread, so a failure is kept for the test's end."""
        cards, self._next_cards = self._next_cards, []
        has_burn = self._device is not None and self._device.console.game == "baccarat"
        try:
            return stacked(shoe, cards, has_burn)
        except SimulatorError as error:
            self._stacking_failure = error
            return shoe
