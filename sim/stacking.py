"""Stacks a shoe so that chosen cards are the first ones dealt to hands, or the next."""

from collections import Counter
from collections.abc import Callable, Sequence

from firmware.cards import card
from firmware.games.baccarat.rules import burn_count
from sim.errors import SimulatorError


def stacked(shoe: Sequence[str], first: Sequence[str], with_burn: bool) -> list[str]:
    """The same cards in another order, so that the firmware's check of the shoe still holds."""
    for code, count in (Counter(first) - Counter(shoe)).items():
        held = shoe.count(code)
        raise SimulatorError(f"--cards has {held + count} of {code}, but this shoe holds {held}")
    rest = list(shoe)
    for code in first:
        rest.remove(code)
    burnt = 0
    if with_burn and rest:
        shown = min(rest, key=lambda code: burn_count(card.parse(code)))  # The shortest burn.
        rest.insert(0, rest.pop(rest.index(shown)))
        burnt = 1 + burn_count(card.parse(shown))
    if with_burn and len(rest) < max(burnt, 1):
        raise SimulatorError("--cards leaves too few cards for the burn")
    return [*rest[:burnt], *first, *rest[burnt:]]


class NextCards:
    """Cards that a test wants dealt next, from whichever shoe the game is using by then.

    The shim reports each look that the game takes into a shoe. A card is swapped into its place
    only then, so it outlasts a shuffle, a new shoe or a restart that comes before it is dealt.
    """

    def __init__(self, has_burn: Callable[[], bool]) -> None:
        self._has_burn = has_burn
        self._waiting: list[str] = []
        self._shoe = ""  # The cards of the shoe that was last looked into.
        self._placed_up_to = 0

    def stack(self, codes: Sequence[str]) -> None:
        self._waiting, self._shoe = list(codes), ""

    def any_waiting(self) -> bool:
        return bool(self._waiting)

    def look(self, shoe: str, dealt: int, position: int) -> str:
        """The game is about to read this position. Returns the shoe's cards as they now lie."""
        if shoe != self._shoe:
            self._placed_up_to = 0
        if self._has_burn():
            dealt = max(dealt, 1 + burn_count(card.LETTERS.index(shoe[0])))
        cards = list(shoe)
        for place in range(max(dealt, self._placed_up_to), min(position + 1, len(cards))):
            if not self._waiting:
                break
            code = self._waiting.pop(0)
            wanted = card.LETTERS[card.parse(code)]
            if wanted not in cards[place:]:
                raise SimulatorError(f"{code} was stacked, but the shoe has none left")
            cards[cards.index(wanted, place)] = cards[place]
            cards[place], self._placed_up_to = wanted, place + 1
        self._shoe = "".join(cards)
        return self._shoe
