"""The state machine: the bets, the last hand and this shoe's results. It draws nothing."""

from firmware.money import CREDIT

from . import rules

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from firmware.cards.shoe import Shoe

CHIPS = (CREDIT, 5 * CREDIT, 10 * CREDIT, 25 * CREDIT, 100 * CREDIT)
FIRST_CHIP = 10 * CREDIT
LIMIT = 500 * CREDIT  # On each spot.
CARDS_BEHIND_CUT = 52


class Table:
    """Bets leave the bankroll only in `deal`, which settles them too, so none is ever at risk."""

    def __init__(self, saved: "dict[str, Any]") -> None:
        self.bets: dict[str, int] = saved.get("bets", {})
        self.cards: list[int] = saved.get("cards", [])  # Dragon's and Tiger's, or none yet.
        self.results: str = saved.get("results", "")
        self._shoe_number: int = saved.get("shoe", 0)

    def to_save(self) -> "dict[str, object]":
        return {
            "bets": self.bets,
            "cards": self.cards,
            "results": self.results,
            "shoe": self._shoe_number,
        }

    def staked(self) -> int:
        return sum(self.bets.values())

    def add(self, spot: str, chip: int, bankroll: int) -> bool:
        """Add the chip, or as much of it as the limit and the credits allow. False if none."""
        stake = self.bets.get(spot, 0)
        added = min(chip, LIMIT - stake, bankroll - self.staked()) // CREDIT * CREDIT
        if added > 0:
            self.bets[spot] = stake + added
        return added > 0

    def clear(self) -> None:
        self.bets, self.cards = {}, []

    def follow(self, shoe: "Shoe") -> None:
        """A new shoe starts a new road."""
        if shoe.number != self._shoe_number:
            self._shoe_number, self.results = shoe.number, ""

    def deal(self, shoe: "Shoe") -> None:
        self.follow(shoe)
        self.cards = [shoe.draw(), shoe.draw()]
        self.results += self.winner()
        if shoe.left() <= CARDS_BEHIND_CUT:
            shoe.discard()

    def winner(self) -> str:
        return rules.winner_of(self.cards[0], self.cards[1])

    def net(self) -> int:
        """What the bets together won on the last hand."""
        return sum(rules.gain(spot, stake, self.winner()) for spot, stake in self.bets.items())
