"""Stacks a shoe so that chosen cards are the first ones dealt to hands."""

from collections import Counter
from collections.abc import Sequence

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
